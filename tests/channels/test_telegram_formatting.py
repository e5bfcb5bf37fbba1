from hypothesis import given, settings
from hypothesis import strategies as st

from bot.messages.parts import bold, button, invitation, line, message
from bot.telegram import formatting

texts = st.builds(str.__mul__, st.text("a🌍é<*", min_size=1, max_size=5), st.integers(1, 2500))


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(texts, texts), min_size=1, max_size=4))
def test_a_long_message_is_split_with_its_text_and_styles_whole(pairs):
    whole = message(*(line(a, bold(b)) for a, b in pairs), buttons=[[button("Go", "practise")]])
    parts = formatting.split(whole)

    assert all(0 < len(part.text.encode("utf-16-le")) <= 2 * 4096 for part in parts)
    assert "".join(part.text for part in parts).replace("\n", "") == whole.text.replace("\n", "")
    emboldened = b"".join(
        part.text.encode("utf-16-le")[2 * entity.offset : 2 * (entity.offset + entity.length)]
        for part in parts
        for entity in formatting.entities(part)
    )
    assert emboldened.decode("utf-16-le") == "".join(b for _, b in pairs)
    assert [part.buttons for part in parts] == [*[()] * (len(parts) - 1), whole.buttons]


def test_no_part_is_blank():
    parts = formatting.split(message("a" + " " * 9000 + "b"))
    assert [part.text.strip() for part in parts] == ["a", "b"]


def test_an_invitation_becomes_a_link():
    text = formatting.with_links(message(invitation("ABC")), "some_bot").text
    assert text == "https://t.me/some_bot?start=ABC or by sending /start ABC"


def test_a_picture_goes_ahead_of_a_text_that_is_too_long_for_its_caption():
    assert len(formatting.split(message("🌍" * 512, image=1))) == 1
    picture, text = formatting.split(message("🌍" * 513, image=1))
    assert (picture.image, picture.text, text.image) == (1, "", None)


def test_no_part_has_more_styles_than_telegram_shows():
    parts = formatting.split(message(*[bold("a")] * 250))
    assert [len(formatting.entities(part)) for part in parts] == [100, 100, 50]
