"""The words of each language that say how someone writes, and nothing of what they write about."""

from functools import cache

from linkaudit.extract.text.frequencies import ANY_LANGUAGE

# A sentence is whole without these.
_FILLERS = {
    ANY_LANGUAGE: "ah aww btw eh etc hey hmm lmao lmfao meh omg oh oops ugh wow wtf xd xoxo yay idk tbh",
    "en": """
        absolutely actually af alas anyway anyways apparently aw basically bloody bro clearly damn dang
        definitely dude frankly ftw fwiw fyi gosh honestly huh iirc indeed just literally mate ngl obviously
        oof ooh quite rather really seriously smh super tbf totally uh um very welp whoa woo xo xx xxx yikes
    """,
    "es": "bueno che obvio oye po pues vaya wey wn",
    "ar": "والله يعني طيب بصراحة",
    "de": "ach achja äh ähm echt eigentlich halt irgendwie naja quasi sozusagen tja übrigens",
    "fa": "آخه خب دیگه والا یعنی",
    "fr": "bah ben bref carrément euh franchement genre hein mdr mdrr ptdr vraiment voilà",
    "he": "אממ בקיצור וואו וואלה יאללה כאילו ממש",
    "hi": "अरे भाई मतलब यार वाह",
    "id": "deh dong kok lah loh nih sih tuh",
    "it": "beh boh cioè comunque insomma mah tipo vabbè",
    "ja": "笑 草 なんか まあ やっぱり やっぱ ちょっと めっちゃ とりあえず ほんと マジ w ww",
    "ko": "진짜 완전 그냥 약간 헐 대박",
    "nl": "eigenlijk gewoon hè hoor joh nou trouwens",
    "pl": "generalnie kurde serio właściwie",
    "pt": "aff né nossa oxe pô tipo uai",
    "ru": "блин вообще короче кстати ну типа собственно реально",
    "th": "จ้า จ้ะ เนอะ อ่ะ แหละ",
    "tr": "aynen falan filan işte şey valla yahu yani",
    "uk": "блін взагалі коротше ну типу",
    "zh": "啦 喔 哦 呀 嘛 啊 欸 唉 嗯 呃",
}
# A writer could swap these for another form without changing the subject.
_VARIANTS = {
    ANY_LANGUAGE: "imho imo ok okay thx vs",
    "en": """
        above abt across against ain't aint albeit almost along already alright also although always amid
        among amongst another any anyone anything around atm awesome b4 bad bc because before behind below
        between bit both brb brilliant bud buddy cant cheers color colour congrats congratulations cool cos
        could coz cuz def didnt doesnt dont dunno during each eg either else enough entirely esp even ever
        every everyone everything extremely fab fairly fav fave favorite favourite few folks gonna gotta
        gray grey guys hence hi however huge id ie ill im incredibly instead irl isnt ive k kinda least less
        lovely may maybe merely might mine most mostly much must myself nah neat neither never nobody none
        nope nor nothing often once only other others own perhaps pls plz ppl presumably pretty prob
        probably probs proper re realise realize rn same several shall should simply since someone something
        sometimes somewhat soon sorry sorta such sure than thanx thats therefore these tho those though thru
        thus til till toward towards truly u under unless until upon ur utterly w wanna wasnt whatever whats
        whenever whether which while whilst whom whose within without wont would x y'all ya yah yall yea
        yeah yep yes yet yo youre yup
    """,
    "es": """
        ademas además ahorita aunque bastante bn chevere chévere d dale guay igual mas nomás pa pal porfa pq
        q quizá quizás qué realmente súper tb tmb tío vale vos xq
    """,
    "ar": "عشان علشان مش مو ليش ليه كده كدا هيك اوي وايد كتير شو ايش وش",
    "de": "bzw evtl ggf grad hab ne nee nen nich nix vllt",
    "fa": "آره اصلا اینا واسه",
    "fr": "bcp dsl jsp nan ouais pcq pk qd slt stp tjrs tkt",
    "he": "אחלה סבבה סתם",
    "hi": "अच्छा बिल्कुल वैसे",
    "id": "aja banget bgt ga gak gue gw nggak udah yg",
    "it": "cmq nn xché xke",
    "ja": "けど かも じゃん っす すぎる",
    "ko": "근데 넘 걍",
    "nl": "ff idd mss ofzo wss",
    "pl": "nwm wgl",
    "pt": "blz mds mt mto pq pra tá tb tbm tô vc vcs",
    "ru": "ваще норм спс чё че щас",
    "th": "ครับ คับ ค่ะ นะคะ มั้ย ป่ะ",
    "tr": "bi tmm",
    "uk": "норм шо",
    "zh": "蠻 蛮 挺 超 貌似 其实 其實",
}


@cache
def fillers(language: str) -> frozenset[str]:
    """Return the lower-case words that a post in this language keeps its sense without."""
    return frozenset(f"{_FILLERS[ANY_LANGUAGE]} {_FILLERS.get(language, '')}".split())


@cache
def style_words(language: str) -> frozenset[str]:
    """Return a language's fillers, and its words that have other forms."""
    return fillers(language).union(_VARIANTS[ANY_LANGUAGE].split(), _VARIANTS.get(language, "").split())
