"""Two invented writers in each of several scripts, with their own favourite words and punctuation."""

# ruff: noqa: E501

import numpy as np

_WORDS = {
    "de": """der die und nicht auch aber schon heute morgen wieder immer vielleicht wirklich gestern abend arbeit
    wetter küche fenster straße brücke freund schule wasser frühstück zwischen während natürlich eigentlich
    überhaupt schön müde endlich zusammen draußen nichts alles gehen kommen machen sehen wissen gurke laterne""",
    "ar": """في من على هذا التي كان اليوم غدا صباح مساء العمل المدرسة الماء الطريق البيت صديق جميل كبير صغير دائما
    ربما الآن بعد قبل لكن أيضا جدا أريد أعرف أذهب المدينة السوق القهوة الكتاب الوقت الناس النافذة الحديقة""",
    "zh": """我们 今天 明天 工作 学校 朋友 天气 觉得 可能 已经 还是 因为 所以 但是 非常 时间 问题 喜欢 知道 城市
    早上 晚上 咖啡 电影 音乐 周末 火车 窗户 花园 厨房 终于 其实 居然 简直 的 了 是 在 很 也""",
    "ja": """今日 明日 仕事 学校 友達 天気 です ます から けど とても やっぱり ちょっと そして でも 時間 映画 音楽
    電車 週末 思う 行く 見る 食べる これ それ ない ある の は が を に と コーヒー ラーメン たぶん ずっと""",
    "th": """วันนี้ พรุ่งนี้ ทำงาน โรงเรียน เพื่อน อากาศ คิดว่า อาจจะ แล้ว เพราะ แต่ มาก เวลา ชอบ รู้ เมือง เช้า เย็น กาแฟ
    หนัง เพลง รถไฟ หน้าต่าง สวน ครัว จริง ไม่ ที่ ของ และ ไป มา กิน ดู ครับ นะ""",
    "hi": """आज कल काम स्कूल दोस्त मौसम शायद लेकिन क्योंकि बहुत समय पसंद शहर सुबह शाम चाय फिल्म संगीत रेल खिड़की
    बगीचा रसोई सच नहीं है और में का की से को यह वह हम फिर अभी""",
}
LANGUAGES = tuple(_WORDS)
_UNSPACED = ("zh", "ja", "th")
# Each writer's pause within a post, and the endings that they choose from.
_PUNCTUATION = ((" ... ", ("!!", " 😅", "!! 😅")), (", ", (".", ".", "?")))


def written_by(writer, batch, language, count=120):
    """Another `batch` gives other posts in the same voice."""
    words, gap = _WORDS[language].split(), "" if language in _UNSPACED else " "
    weights = np.random.default_rng([writer, 7]).dirichlet(np.full(len(words), 0.6))
    weights[writer::2] /= 10
    rng, (pause, endings) = np.random.default_rng([writer, batch]), _PUNCTUATION[writer]

    def clause():
        return gap.join(rng.choice(words, rng.integers(4, 9), p=weights / weights.sum()))

    return [clause() + pause + clause() + rng.choice(endings) for _ in range(count)]
