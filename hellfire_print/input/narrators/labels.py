"""The one rule for whether a key, heading, column or label says that its text is the narrators'."""

import re
from enum import Enum, IntEnum, auto
from functools import cache, lru_cache
from unicodedata import normalize

from hellfire_print.input.spelling import mistyped_name

_WORDS_BY_KIND = {
    "en": {
        # Those who run a game. Each is a label even alone.
        "runner": "gm, gms, dm, dms, narrator, narrators, storyteller, storytellers, story teller, "
        "gamemaster, gamemasters, game master, game masters, games master, dungeon master, "
        "gamesmaster, gamerunner, gamerunners, game runner, game runners, people running the game",
        # The same, but in small letters it may be a saint or a street.
        "initials": "st, sts, hst",
        # The same, but it may be someone in the story.
        "runner or person": "host, hosts, referee, referees, organiser, organisers, organizer, "
        "organizers, orgs, refs, facilitator, facilitators",
        # A label only beside a word for notes, or after "for".
        "runner or thing": "staff, crew, ref, keeper, director, moderator, mod, mods, mc, "
        "admin, author, writer, writers, designer, plot team",
        "notes": "note, notes, nb, fyi, only, eyes, info, information, comment, comments, remark, "
        "remarks, reminder, reminders, memo, aside, confidential, reference",
        # After a runner it means their notes, and after a person it may be what that person has.
        "matter": "secret, secrets, private, hidden, section, stuff, background, briefing, "
        "guidance, instructions, tip, tips, hint, hints, hook, hooks, plot, truth, "
        "knowledge, knows, know, use, details, summary, facing",
        "for": "for",
        "article": "the, a, an, your, our, any",
        "filler": "to, and, or, of, s, just, what, head, lead, extra, more, other, special, "
        "important, internal, start, begin, attn, dear, should, div class, span class",
        # The label tells the player to deal with a narrator, or the narrators speak to the player.
        "to the player": "tell, tells, ask, asks, see, find, call, fetch, get, show, give, hand, "
        "bring, take, inform, notify, alert, warn, contact, consult, speak, talk, whisper, say, "
        "says, report, signal, let, wait, look, "
        "from, with, if, when, you, question, questions, will, meet",
        # A label with no runner in it.
        "kept from the player": "not for player, not for players, not for the player, "
        "not for the players, hidden from player, hidden from players, hidden from the player, "
        "hidden from the players, secret from the player, unknown to the player, do not print, "
        "don t print, do not show the player, don t show the player, do not tell the player, "
        "don t tell the player, player does not know, player doesn t know, behind the screen, "
        "non player info, non player information",
        # Alone, it is a label that names no reader, and that no player is meant to see.
        "spoiler": "spoiler, spoilers, spoiler alert, spoiler warning, spoilers ahead, "
        "behind the scenes, unknown to you, unbeknownst to you, what you don t know, "
        "what you do not know, casting note, casting notes, design note, design notes, "
        "plot note, plot notes, internal note, internal notes, unknown to the character",
        # The same, for the author's own use. It ends with its paragraph.
        "to do": "todo, fixme, note to self, notes to self, draft note, draft notes",
        # A label that hands the text back to the player.
        "player": "player, players",
        "end": "end",
        # A heading that does not say whose the notes are.
        "in doubt": "note, notes, comment, comments, remarks",
    },
    "fr": {
        "runner": "narrateur, narrateurs, narratrice, maître du jeu, maître de jeu, maitre du "
        "jeu, maitre de jeu, maîtres du jeu, maîtresse du jeu, meneur de jeu, meneuse de jeu, "
        "orga, orgas",
        "initials": "mj, mjs, mdj",
        "runner or person": "organisateur, organisateurs, organisatrice, organisatrices, conteur,"
        " conteurs, conteuse, animateur, animateurs, animatrice, hôte, hôtesse, meneur, arbitre",
        "runner or thing": "auteur, autrice, scénariste, scénaristes, équipe",
        "notes": "remarque, remarques, commentaire, commentaires, infos, informations, "
        "uniquement, seulement, réservé, réservée, réservés, réservées, confidentiel, rappel, "
        "attention",
        "matter": "privé, caché, vérité, conseils, consignes, intrigue, indices",
        "for": "pour, au, aux",
        "article": "le, la, les, l, un, une, votre, ton",
        "filler": "de, du, des, d, et, à",
        "to the player": "demandez, demande, dites, dis, prévenez, préviens, voyez, voir, allez, "
        "va, montrez, donnez, parlez, appelez, avec, si, quand, vous",
        "kept from the player": "ne pas imprimer, pas pour le joueur, pas pour les joueurs, ne "
        "pas montrer au joueur, ne pas montrer aux joueurs, ne pas dire au joueur, caché au "
        "joueur, caché aux joueurs, le joueur l ignore, le joueur ne sait pas",
        "spoiler": "divulgâcheur, à votre insu, à ton insu, ce que vous ignorez, ce que tu ignores",
        "to do": "note pour moi, note à moi même",
        "player": "joueur, joueurs, joueuse",
        "end": "fin",
        "in doubt": "remarque, remarques, commentaire, commentaires",
    },
    "de": {
        "runner": "spielleiter, spielleiters, spielleiterin, spielleiterinnen, spielleitung, "
        "spielleitungs, erzähler, erzählers, erzählerin, orga",
        "initials": "sl, sls",
        "runner or person": "meister, meisters, meisterin, gastgeber, gastgebers, gastgeberin, "
        "veranstalter",
        "runner or thing": "autor, autorin, regie",
        "notes": "notiz, notizen, hinweis, hinweise, anmerkung, anmerkungen, informationen, "
        "info, infos, information, kommentar, kommentare, nur, vertraulich, intern",
        "matter": "geheim, geheimnis, geheimnisse, wissen, hintergrund, wahrheit, tipps",
        "for": "für, fuer",
        "article": "der, die, das, den, dem, eine, einen, deine",
        "filler": "und, zur, zum, innen",
        "to the player": "frag, frage, fragt, sag, sage, sagt, geh, gehe, hol, zeig, zeige, gib, "
        "melde, sprich, informiere, von, mit, wenn",
        "kept from the player": "meisterinformation, meisterinformationen, meisterinfo, "
        "meisterinfos, meisterwissen, nicht drucken, nicht für spieler, "
        "nicht für den spieler, nicht für die spieler, nicht für spielende, der spieler weiß "
        "nicht",
        "spoiler": "spoilerwarnung, hinter den kulissen, was du nicht weißt",
        "to do": "notiz an mich, notiz für mich",
        "player": "spieler, spielerin, spielende, spielenden",
        "end": "ende",
        "in doubt": "notiz, notizen, anmerkung, anmerkungen, kommentar, kommentare",
    },
    "es": {
        "runner": "narrador, narradores, narradora, máster, másters, director de juego, directora"
        " de juego, directores de juego, director del juego",
        "runner or person": "anfitrión, anfitrion, anfitriona, organizador, organizadores, "
        "organizadora",
        "runner or thing": "dj, organización, autora, guionista",
        "notes": "nota, notas, comentario, comentarios, información, informacion, observaciones, "
        "solo, sólo, reservado, exclusivo, confidencial",
        "matter": "secreto, secretos, privado, oculto, verdad, pistas, consejos, trama",
        "for": "para",
        "article": "el, los, las, una, tu",
        "filler": "del, al, y",
        "to the player": "pregunta, pide, dile, avisa, habla, busca, muestra, entrega, llama, "
        "con, cuando",
        "kept from the player": "no imprimir, no para el jugador, no mostrar al jugador, no "
        "mostrar a los jugadores, oculto al jugador, el jugador no sabe, el jugador no lo sabe, "
        "notas del master, nota del master, para el master, solo master",
        "spoiler": "espóiler, destripe, lo que no sabes, sin que lo sepas",
        "to do": "nota para mí",
        "player": "jugador, jugadores, jugadora",
        "in doubt": "nota, notas, observaciones, comentario, comentarios",
    },
    "pt": {
        "runner": "narradoras, mestre do jogo, mestre de jogo, mestra do jogo",
        "runner or person": "mestre, mestres, mestra, anfitrião, anfitriao, anfitriã",
        "runner or thing": "organização, roteirista",
        "notes": "anotação, anotações, anotacoes, observação, observações, obs, comentário, "
        "comentários, informação, informações, só, somente, apenas",
        "matter": "segredo, segredos, verdade, dicas",
        "for": "pro, pra, ao",
        "article": "o, os, um, uma, seu",
        "filler": "do, da, dos, e",
        "to the player": "pergunte, peça, diga, avise, fale, procure, mostre, entregue, chame, "
        "com, se, quando, você",
        "kept from the player": "não imprimir, nao imprimir, não mostrar ao jogador, não mostrar "
        "aos jogadores, oculto do jogador, o jogador não sabe",
        "spoiler": "o que você não sabe, sem você saber",
        "to do": "nota para mim",
        "player": "jogador, jogadores, jogadora",
        "end": "fim",
        "in doubt": "anotações, observações, comentário, comentários",
    },
    "ru": {
        "runner": "ведущего, ведущему, ведущих, ведущим, рассказчик, рассказчика, рассказчику, "
        "мастеру, мастерам, гм, гма, гму, мастер игры, мастера игры",
        "initials": "мг, дм",
        "runner or person": "мастер, мастера, мастеров, ведущий, ведущая, ведущей, ведущие, "
        "организатор, организатора, организатору, организаторов, организаторам",
        "runner or thing": "мастерская, мастерские, мастерский, мастерское, мастерской, автор, "
        "автора, игротехов, игротехам, оргов, оргам",
        "notes": "заметка, заметки, примечание, примечания, пометка, пометки, комментарий, "
        "комментарии, информация, инфа, только, конфиденциально",
        "matter": "секрет, секреты, секретно, тайна, тайны, правда, подсказки, сюжет, справка",
        "for": "для",
        "filler": "и",
        "to the player": "спросите, спроси, скажите, скажи, сообщите, сообщи, подойдите, подойди,"
        " покажите, покажи, отдайте, отдай, позовите, обратитесь, обратись, найдите, от, с, у, к,"
        " если, когда, вы, ты",
        "kept from the player": "не печатать, не для игрока, не для игроков, не показывать "
        "игроку, не показывать игрокам, не говорить игроку, скрыто от игрока, скрыто от игроков, "
        "игрок не знает, игроку не показывать, игрокам не показывать, игроку не говорить",
        "spoiler": "спойлер, спойлеры, чего вы не знаете, чего ты не знаешь",
        "to do": "заметка для себя, заметки для себя",
        "player": "игрока, игроков",
        "end": "конец",
        "in doubt": "заметка, заметки, примечание, примечания, комментарий, комментарии",
    },
}
"""By language and then by what each does in a label. Every language is tried on every file."""

LONGEST_LABEL = 80
_RUNNERS = {"runner", "initials", "runner or person", "runner or thing"}
_ASIDES = {"spoiler", "to do"}
_OFTEN_MISSPELT = ("narrator", "narrators", "storyteller", "storytellers", "gamemaster")
_THE_GM = r"(?:the )?(?:gm|st|dm|narrator|storyteller|game ?master)s?"
_WITHHELD = re.compile(
    r"(?!not (?:the )?player)"  # As in `the character, not the player`.
    r"(?:please |do |must |should )*(?:not|don t|never|keep|hide|hidden|withhold)"
    r"(?: (?:to|be|show|shown|share|shared|tell|give|reveal|visible|known|secret|hidden|this|it"
    r"|with|from|for|by|the))* (?:players?|print|printed|printing)"
    r"|(?:the )?players? (?:(?:must|should|does|do) not|\w+n t) (?:know|see|read|be told)(?: this)?"
    rf"|only {_THE_GM} knows? (?:about )?this|known only (?:to|by) {_THE_GM}"
    r"|(?:remove|delete|cut) (?:this )?before print(?:ing)?"
    r"|(?:secret from|unknown to) (?:the )?player|players? stop (?:reading here|reading|here)"
)
"""The wordings of "kept from the player" that are too many to list."""
_CONFIDES = re.compile(
    rf"{_THE_GM} (?:should|must|needs? to) (?:know|note|be aware)|only {_THE_GM} knows?"
)
"""Words that are a label only before what they tell, unlike `Ask around; the GM should know`."""
_ONLY = re.compile(
    r"(?i)\b(?:only|uniquement|seulement|réservée?s?|nur|s[oó]lo|reservado|só|somente|apenas"
    r"|только)\b"
)
_REACH = re.compile(
    r"(?i)\b(?:(?P<all>everything |all (?:of )?)?"
    r"(?:(?P<back>(?:the )?above(?: this line)?)"
    r"|(?P<onward>the rest|from here(?: on)?|(?:below|after|past|beyond) this(?: line| point)?"
    r"|(?<=everything )below|ab hier|à partir d.ici|a partir (?:de aquí|daqui)|дальше)"
    r"|the following|below|(?:this|the next)(?: part| paragraph| section)?(?= is))(?: is| are)?)\b"
)
"""The words of a label that say how much it marks, as in `GM only below this line`."""
_ALSO_SPANISH = re.compile(r" *[Tt]odo[ :]*")
# Every text of a game is searched, which is quickest if a pattern starts with its rarest sign.
_DOTTED = re.compile(r"\.(?<=\b\w\.)(\w)\b\.?")  # G.M.
_INNER_CAPITAL = re.compile(r"[A-Z](?:(?<=[a-z]{2}.)|(?<=[A-Z]{3})(?=[a-z]{2}))")  # gmNotes
_WORD = re.compile(r"(?<=1)(?i:st)\b|([^\W\d_]+)")  # The end of `1st` is no word.
_PARTS = re.compile(r"[()\[\]:,;|]|\s[-/]+\s|[–—]")


class Label(IntEnum):
    """How surely some words mark the narrators' text."""

    NONE = 0
    MAYBE_A_PERSON = 1
    """Such as `Host`, which could as well name a relationship."""
    BARE = 2
    """Such as `GM`, which needs a colon or a heading's place, and could be a character's name."""
    SURE = 3
    """Such as `GM notes` or `Host only`."""


class Reach(Enum):
    """How much a label marks, by its own words."""

    UNSAID = auto()
    PARAGRAPH_ABOVE = auto()
    ALL_ABOVE = auto()
    ALL_BELOW = auto()


def _words(text: str) -> list[str]:
    text = _DOTTED.sub(r"\1", normalize("NFKC", text))
    return list(filter(None, _WORD.findall(_INNER_CAPITAL.sub(r" \g<0>", text))))


@cache
def _kinds() -> dict[str, str]:
    """What each word or phrase does in a label. Where languages differ, the first counts."""
    run_together = (  # As `gmnotes` and `Spielleiterinfo` are.
        runner + word
        for table in (_WORDS_BY_KIND["en"], _WORDS_BY_KIND["de"])
        for runner in table["runner"].split(", ")
        for word in f"{table['notes']}, {table['matter']}".split(", ")
        if " " not in runner
    )
    return dict.fromkeys(run_together, "kept from the player") | {
        phrase.casefold(): kind
        for table in reversed(_WORDS_BY_KIND.values())
        for kind, phrases in table.items()
        for phrase in phrases.split(", ")
        if kind != "in doubt"
    }


@cache
def _clues() -> frozenset[str]:
    """The longest word of a phrase is seldom a common one."""
    wanted = {*_RUNNERS, *_ASIDES, "kept from the player"}
    phrases = (phrase.split() for phrase, kind in _kinds().items() if kind in wanted)
    others = {"running", "player", "players", "printed", "printing", "note", "notes"}
    return frozenset({max(reversed(words), key=len) for words in phrases} | others)


@lru_cache(maxsize=1024)
def may_hold_a_label(text: str) -> bool:
    """A quick test that spares most prose a closer look. Keys come again in every file."""
    return not _clues().isdisjoint(map(str.casefold, _words(text)))


@lru_cache(maxsize=256)  # Each question about one label starts here.
def _parsed(label: str) -> list[str]:
    """The kind of each word or phrase, which is empty for one that the table lacks."""
    words, kinds = _words(_REACH.sub("", label)), []
    if _WITHHELD.fullmatch(" ".join(words).casefold()):
        return ["kept from the player"]
    while words:
        phrases = (" ".join(words[:count]).casefold() for count in range(min(len(words), 5), 0, -1))
        phrase = next((each for each in phrases if each in _kinds()), "")
        kind = _kinds().get(phrase, "")
        if not kind and len(words[0]) > 6 and mistyped_name(words[0], _OFTEN_MISSPELT):
            kind = "runner or thing"
        is_initials = kind == "initials" and words[0][:2].isupper() and not label.isupper()
        kinds.append("runner" if is_initials else kind)
        del words[: phrase.count(" ") + 1]
    return kinds


@lru_cache(maxsize=4096)
def label_of(words: str) -> Label:
    """Judge a key, a heading, a column's heading, or the words before a colon."""
    if len(words) > LONGEST_LABEL:
        return Label.NONE
    if _ALSO_SPANISH.fullmatch(words):
        return Label.BARE
    kinds = _parsed(words)
    # `History (GM only)` and `GM notes: the murder`, but not `Sam (host)`.
    parts = [
        _judged(_parsed(part)) for part in _PARTS.split(words) if not _ALSO_SPANISH.fullmatch(part)
    ]
    least = Label.SURE if "to the player" in kinds else Label.BARE
    label = max([_judged(kinds), *(part for part in parts if part >= least)])
    is_a_sentence = label < Label.SURE and _REACH.match(words) and not words.isupper()
    return Label.NONE if is_a_sentence else label  # `This is for the host`.


def _judged(kinds: list[str]) -> Label:
    if "kept from the player" in kinds or kinds[:2] == ["runner", "notes"]:
        return Label.SURE
    if len(kinds) == 1 and kinds[0] in _ASIDES:
        return Label.SURE
    if _RUNNERS.isdisjoint(kinds) or "to the player" in kinds or "end" in kinds:
        return Label.NONE
    core = [kind for kind in kinds if kind not in ("article", "filler")]
    at = next(index for index, kind in enumerate(core) if kind in _RUNNERS)
    is_for, is_noted = core[:at][-1:] == ["for"], "notes" in core[max(at - 2, 0) : at + 2]
    if "" in core:
        # Other words need a runner who can be nothing else, as in `GM timeline`.
        is_runner = "runner" in core or (core[at] == "runner or person" and is_noted)
        if (is_runner and (is_for or is_noted)) or core[at : at + 2] == ["initials", "notes"]:
            return Label.SURE
        return Label.BARE if kinds[0] == "runner" and len(kinds) < 5 else Label.NONE
    is_matter = {"for", "matter", *_ASIDES} & set(core)
    if "notes" in core or ({"runner", "initials"} & set(core) and is_matter):
        return Label.SURE
    if is_for or {"runner", "initials"} & set(core):
        return Label.BARE
    is_person = kinds[0] == "article" and "matter" not in core
    return Label.MAYBE_A_PERSON if core[at] == "runner or person" and not is_person else Label.NONE


def is_only_a_label(label: str) -> bool:
    """Whether a label says no more than whose the text is, so that nothing is lost with it."""
    return "" not in _parsed(label)


def is_unmistakable(label: str, *, follows_a_comma: bool = False) -> bool:
    """Whether some words are a label with no sign to show it, as `GM only` is.

    A story may well say `staff only`, `for the GM`, `the GM knows` or `tell nobody, only the GM`.
    """
    if label_of(label) < Label.SURE or not is_only_a_label(label):
        return False
    kinds = _parsed(label)
    if kinds == ["kept from the player"]:
        return not re.fullmatch(r"(?i)\W*(?:never print|\w+ printed)\W*", label)
    goes_on = kinds[0] == "notes" and (follows_a_comma or kinds[1] == "article")
    if (
        goes_on
        or kinds[0] == "article"
        or re.search(r"(?i)\bonly (?!for)(?:gm|narrator)|\bknows?\b", label)
    ):
        return False
    if "runner or person" in kinds:
        return {"for", "notes"} <= set(kinds)
    is_marked = "notes" in kinds or bool(_REACH.search(label))
    return is_marked and not {"runner", "initials"}.isdisjoint(kinds)


def may_bar_a_place(words: str) -> bool:
    """Whether words such as `GMs only` could say who may enter, as well as who may read."""
    if len(words) > LONGEST_LABEL or not _ONLY.search(words):
        return False
    kinds = [kind for kind in _parsed(words) if kind not in ("for", "article")]
    return len(kinds) == 2 and not _RUNNERS.isdisjoint(kinds)


def is_worded_as_a_note(label: str) -> bool:
    """Whether it can mean nothing else, as `GM note` can and `GM`, `GMs only` or `Spoilers` not."""
    is_doubtful = may_bar_a_place(label) or confides(label) or _parsed(label) == ["spoiler"]
    return label_of(label) == Label.SURE and not is_doubtful


def confides(words: str) -> bool:
    """Whether a `that` after these words opens a secret, as it does after `GMs should know`."""
    plain = " ".join(_words(words)).casefold()
    return bool(_CONFIDES.fullmatch(plain) or ("player" in plain and _WITHHELD.fullmatch(plain)))


def reach_of(label: str) -> Reach:
    """What a label says that it marks."""
    found = _REACH.search(label)
    if found and found["back"]:
        return Reach.ALL_ABOVE if found["all"] else Reach.PARAGRAPH_ABOVE
    is_onward = (found and found["onward"]) or re.search(r"(?i)\bplayers?\W+stop\b", label)
    return Reach.ALL_BELOW if is_onward and is_only_a_label(label) else Reach.UNSAID


def worth_keeping(label: str) -> str:
    """The label if it tells the narrators something, as `TODO` or `GM timeline` does."""
    return "" if is_only_a_label(label) and _ASIDES.isdisjoint(_parsed(label)) else label


def is_a_to_do(label: str) -> bool:
    """Whether it marks the author's reminder, after which the player's text goes on."""
    return _parsed(label) == ["to do"]


def needs_no_colon(label: str) -> bool:
    """Whether it is a label even before a sentence, as `TODO`, `GM note` and `@GM` are."""
    if label.startswith("@") and names_the_narrators(label):
        return True
    kinds = _parsed(label)
    if len(kinds) == 1 and kinds[0] in _ASIDES:
        return label.split()[0].isupper()
    # In a sentence, `notes for the GM` may have been wrapped to the start of a line.
    starts_anew = kinds[:1] == ["runner"] or label[0].isupper()
    return (
        starts_anew
        and "runner" in kinds
        and kinds[-1] in ("runner", "notes")
        and is_unmistakable(label)
    )


def names_the_narrators(words: str) -> bool:
    """Whether words such as `GM` or `the host only` name those who run the game, and no more."""
    kinds = [kind for kind in _parsed(words) if kind not in ("article", "notes")]
    return kinds in (["runner"], ["initials"], ["runner or person"])


def person_in(label: str) -> str:
    """A label less its words for notes: `The Host` of `The Host's secret`."""
    return " ".join(word for word in _words(label) if _parsed(word) not in (["matter"], ["filler"]))


def leads_on(word: str) -> bool:
    """Whether a word makes the next one part of a sentence, as in `You are the GM:`."""
    return _parsed(word) in (["article"], ["filler"], ["for"], ["to the player"])


def ends_a_note(label: str) -> bool:
    """Whether words such as `End of GM notes` or `/GM` close what a label opened."""
    kinds = _parsed(label[:LONGEST_LABEL])
    is_the_end = "end" in kinds and {"for", "article"}.isdisjoint(kinds[: kinds.index("end")])
    is_closing = is_the_end or "/" in label.strip("[(<*_ ")[:1]
    is_of_a_note = label.startswith("[") or not {*_RUNNERS, *_ASIDES}.isdisjoint(kinds)
    return is_closing and "" not in kinds and is_of_a_note


def is_the_players(label: str) -> bool:
    """Whether words such as `For the player` give what follows back to the player."""
    kinds = [kind for kind in _parsed(label[:LONGEST_LABEL]) if kind != "article"]
    return kinds == ["for", "player"]


def is_in_doubt(heading: str) -> bool:
    """Whether a heading such as `Notes` could as well be the narrators' as the player's."""
    words = " ".join(_words(heading)).casefold()
    is_listed = any(words in table["in doubt"].split(", ") for table in _WORDS_BY_KIND.values())
    return is_listed or _kinds().get(words) in _ASIDES
