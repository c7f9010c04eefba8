from tests.windows import choose, click, drop, highlighted, settle, shown_text


def test_the_secret_accounts_facts_open_to_their_posts(qtbot, demo):
    screen = settle(qtbot, demo, "facts")
    assert {"Lives in Shrewsbury.", "Only a few people fit this, and perhaps only you."} <= set(
        shown_text(screen).splitlines()
    )
    click(screen, "Show what gives it away. Pet: Pumpernickel (cat).")
    assert highlighted(screen) == {"cat pumpernickel"}

    choose(screen, "Account", "@RookAndOrbit64")
    assert "Shrewsbury" not in shown_text(settle(qtbot, demo))


def test_one_account_is_enough_and_an_unread_language_is_named(qtbot, window, export):
    drop(window, export("anna", ["Heute war wirklich ein schöner Tag", "Ich wohne in der Hauptstraße 12"]))
    text = shown_text(settle(qtbot, window, "facts"))
    assert "Leads to you" in text
    assert "in German, only addresses, numbers and names were looked for" in text

    window.state.set_hide_names(True)
    assert "Hauptstraße" not in shown_text(settle(qtbot, window))
