import sys

from linkaudit.support.interpreter import prompt_turns


def test_the_callers_own_setting_comes_back_when_the_last_of_two_overlapping_blocks_ends():
    usual = sys.getswitchinterval()
    sys.setswitchinterval(0.02)
    try:
        own, first, second = sys.getswitchinterval(), prompt_turns(), prompt_turns()
        first.__enter__()
        second.__enter__()
        first.__exit__(None, None, None)
        assert sys.getswitchinterval() <= 0.001
        second.__exit__(None, None, None)
        assert sys.getswitchinterval() == own
    finally:
        sys.setswitchinterval(usual)
