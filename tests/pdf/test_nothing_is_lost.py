"""Any blocks, on any surface: every word is printed, inside the margins, clear of the others."""

import re
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.pdf.press import cards, pages
from tests.printed import Rect


def text(*lengths):
    return st.sampled_from(lengths).map(lambda length: " ".join(["@"] * length))


def tagged(template, *parts):
    return st.tuples(*parts).map(lambda values: template.format(*values))


def several(part, most):
    return st.lists(part, min_size=1, max_size=most).map("".join)


SHORT, ANY = text(1, 2, 5), text(1, 3, 20, 150)
ROW = tagged("<row>{}</row>", several(tagged("<cell>{}</cell>", text(1, 1, 1, 4, 60)), 7))
LEAF = st.one_of(
    tagged("<p>{}</p>", ANY),
    tagged("<title>{}</title>", SHORT),
    tagged("<list>{}</list>", several(tagged("<item>{}</item>", ANY), 3)),
    tagged('<table><row kind="head"><cell>{}</cell></row>{}</table>', SHORT, several(ROW, 4)),
    tagged("<tiles>{}</tiles>", several(tagged('<tile value="7" label="{}"/>', SHORT), 5)),
    tagged("<track>{}</track>", several(st.just('<box label="@"/>'), 12)),
    tagged("<chart><step><p>{}</p></step><step><p>{}</p></step></chart>", ANY, SHORT),
)
BLOCKS = st.recursive(
    several(LEAF, 2),
    lambda inner: st.one_of(
        tagged('<section title="{}" note="{}">{}</section>{}', SHORT, SHORT, inner, inner),
        tagged('<topic title="{}">{}</topic>', SHORT, inner),
        tagged("<columns>{}</columns>", several(tagged("<column>{}</column>", inner), 3)),
        tagged('<flow columns="3">{}{}</flow>', inner, inner),
        tagged("<panel>{}</panel>", inner),
    ),
    max_leaves=4,
)


def with_words(markup):
    numbers = count()
    filled = re.sub("@", lambda _: f"w{next(numbers)}x", markup)
    return filled, set(re.findall(r"w\d+x", filled))


def assert_all_printed(words, printed):
    ink = "".join(letter.text for page in printed.pages for letter in page.letters)
    assert words <= set(re.findall(r"w\d+x", ink))
    printed.assert_sound()


@pytest.mark.parametrize("options", [{}, {"paper": "a4", "large_print": True}, {"booklet": True}])
@settings(max_examples=15)
@given(BLOCKS)
def test_pages(options, markup):
    markup, words = with_words(markup)
    assert_all_printed(words, pages(f"<page>{markup}</page>", **options))


@settings(max_examples=15)
@given(BLOCKS)
def test_cards(markup):
    markup, words = with_words(markup)
    printed = cards(f'<card title="Card">{markup}</card>', one_up=True, duplex="none")
    assert_all_printed(words, printed)
    for page in printed.pages:
        inside_border = Rect(0, 0, *page.size).grown(-9 - 8)
        assert all(inside_border.holds(letter.rect) for letter in page.letters)


@pytest.mark.parametrize(
    "holder",
    [
        "<p>{}</p>",
        "<title>{}</title>",
        '<section title="{}"><p>text</p></section>',
        "<table><row><cell>{}</cell><cell>1</cell><cell>2</cell></row></table>",
        '<tiles><tile label="name" value="{}"/></tiles>',
    ],
)
def test_a_word_wider_than_the_page_is_broken(holder):
    printed = pages(f"<page>{holder.format('Q' * 400)}</page>")
    assert printed.text.count("Q") == 400
    printed.assert_sound()


def test_a_card_with_an_endless_title_keeps_it_all():
    printed = cards(f'<card title="{"Qq " * 300}"><p>text</p></card>', duplex="none")
    assert printed.text.count("Qq") >= 300
    printed.assert_sound()
