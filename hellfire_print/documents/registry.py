"""Every document that the program makes. The commands, `check` and `--watch` follow this list."""

from dataclasses import replace

from hellfire_print.documents import composing, web
from hellfire_print.documents.console import console, console_view
from hellfire_print.documents.document import Document, DocumentPart, Scope
from hellfire_print.documents.views import cast as cast_views
from hellfire_print.documents.views import packet as packet_views
from hellfire_print.documents.views import printed as printed_views
from hellfire_print.documents.views import props as prop_views
from hellfire_print.documents.views.book import book_pages, book_view, npcs_view
from hellfire_print.documents.views.viewpoint import Audience, blank_view, no_view
from hellfire_print.language import marked

SHEET = Document(
    title=marked("Character sheet"),
    path="sheets/{id}.pdf",
    scope=Scope.PLAYER,
    audience=Audience.PLAYER,
    template="sheet.xml",
    compose=composing.sheet_pages,
    commands=("sheets", "build"),
    for_reading=True,
)

NPC_SHEET = replace(
    SHEET,
    title=marked("NPC’s sheet"),
    path="narrator/sheets/{id}.pdf",
    scope=Scope.NPC,
    audience=Audience.NARRATOR,
    commands=("sheets", "story", "build"),
)

# Its first and last sides come from parts for EVERYONE, so all packets look alike from outside.
# The leaves that come out lie in the middle, so that the back cover can take the rules' last back.
PACKET = Document(
    title=marked("Player packet"),
    path="packets/{id}.pdf",
    scope=Scope.PLAYER,
    audience=Audience.PLAYER,
    handed_out=True,
    commands=("packets", "reprint", "build"),
    parts=(
        DocumentPart(
            title=marked("Cover"),
            audience=Audience.EVERYONE,
            template="cover.xml",
            view=packet_views.cover_view,
            compose=composing.cover,
            may_be_empty=True,
            left_out_as="cover",
        ),
        DocumentPart(
            title=marked("Safety"),
            audience=Audience.EVERYONE,
            template="safety.xml",
            view=packet_views.safety_view,
            compose=composing.rule_pages,
        ),
        DocumentPart(
            title=marked("Story"),
            audience=Audience.PLAYER,
            template="reading.xml",
            view=packet_views.reading_view,
            compose=composing.rule_pages,
            starts_on_back=True,
        ),
        DocumentPart(
            title=marked("Numbers"),
            audience=Audience.PLAYER,
            template="sheet.xml",
            compose=composing.numbers_leaf,
            may_be_empty=True,
        ),
        DocumentPart(
            title=marked("Letters"),
            audience=Audience.PLAYER,
            template="paper.xml",
            view=prop_views.own_letters_view,
            compose=composing.papers,
        ),
        DocumentPart(
            title=marked("Cards"),
            audience=Audience.PLAYER,
            template="cards.xml",
            view=packet_views.packet_cards_view,
            compose=composing.own_cards,
            may_be_empty=True,
            left_out_as="cards",
        ),
        DocumentPart(
            title=marked("Rules"),
            audience=Audience.PLAYER,
            template="handout.xml",
            view=packet_views.handout_view,
            compose=composing.rule_pages,
            may_be_empty=True,
            left_out_as="handout",
            starts_on_back=True,
        ),
        DocumentPart(
            title=marked("Back cover"),
            audience=Audience.EVERYONE,
            template="back-cover.xml",
            view=packet_views.back_cover_view,
            compose=composing.back_cover,
        ),
    ),
)

RULE_CARDS = Document(
    title=marked("Rule cards"),
    path="rule-cards.pdf",
    scope=Scope.RULES,
    audience=Audience.EVERYONE,
    template="rules/",
    compose=composing.rule_cards,
    footer=marked("%(game)s · rule cards"),
    may_be_empty=True,
    commands=("cards", "build"),
)

ALL_PACKETS = Document(
    title=marked("All packets"),
    path="all-packets.pdf",
    scope=Scope.PACKETS,
    audience=Audience.ORGANISER,
    commands=("packets", "reprint", "build"),
)

ALL_CARDS = Document(
    title=marked("All cards"),
    path="all-cards.pdf",
    scope=Scope.CAST,
    audience=Audience.ORGANISER,
    gathers_cards=True,
    goes_with=ALL_PACKETS.path,
    handed_out=True,
    commands=("packets", "reprint", "build"),
    parts=(
        DocumentPart(
            title=marked("Cards"),
            audience=Audience.PLAYER,
            template="cards.xml",
            view=packet_views.card_stock_view,
            compose=composing.own_cards,
            footer=marked("%(game)s · players’ cards"),
            may_be_empty=True,
            left_out_as="cards",
        ),
    ),
)

SOME_PACKETS = replace(
    ALL_PACKETS,
    title=marked("Some packets"),
    path="some-packets.pdf",
    is_chosen=True,
    commands=("packets --only",),
)

SOME_CARDS = replace(
    ALL_CARDS,
    title=marked("Some cards"),
    path="some-cards.pdf",
    is_chosen=True,
    goes_with=SOME_PACKETS.path,
    handed_out=False,
    commands=SOME_PACKETS.commands,
)

REPRINT = Document(
    title=marked("Reprint"),
    path="reprint.pdf",
    scope=Scope.PACKETS,
    audience=Audience.ORGANISER,
    template="reprint.xml",
    view=no_view,
    commands=("reprint",),
)

SLIPS = DocumentPart(
    title=marked("Slips"),
    audience=Audience.ORGANISER,
    template="slip.xml",
    compose=composing.slips,
)
"""They follow the other leaves of a reprint, after a player has dropped out."""

CHECKLIST = Document(
    title=marked("Checklist"),
    path="narrator/checklist.pdf",
    scope=Scope.PACKETS,
    audience=Audience.NARRATOR,
    template="checklist.xml",
    view=prop_views.checklist_view,
    one_sided=True,
    commands=("packets", "reprint", "build"),
)

CAST_LIST = Document(
    title=marked("Cast list"),
    path="cast-list.pdf",
    scope=Scope.CAST,
    audience=Audience.EVERYONE,
    parts=(
        DocumentPart(
            title=marked("The Cast"),
            audience=Audience.EVERYONE,
            template="cast-list.xml",
            view=cast_views.cast_list_view,
        ),
    ),
    commands=("invitations",),
    for_reading=True,
    is_for_casting=True,
)

INVITATION = replace(
    CAST_LIST,
    title=marked("Invitation"),
    path="invitations/{id}.pdf",
    scope=Scope.PLAYER,
    audience=Audience.PLAYER,
    parts=(
        DocumentPart(
            title=marked("Your Part"),
            audience=Audience.PLAYER,
            template="invitation.xml",
            view=cast_views.invitation_view,
        ),
    ),
)

DOCUMENTS = (
    SHEET,
    NPC_SHEET,
    Document(
        title=marked("Blank sheet"),
        path="sheets/blank.pdf",
        scope=Scope.RULES,
        audience=Audience.EVERYONE,
        template="blank.xml",
        view=blank_view,
        compose=composing.sheet_pages,
        commands=("sheets --blank",),
        for_reading=True,
    ),
    Document(
        title=marked("Handout"),
        path="handout.pdf",
        scope=Scope.RULES,
        audience=Audience.EVERYONE,
        template="handout.xml",
        view=packet_views.handout_view,
        compose=composing.rule_pages,
        commands=("cards", "build"),
        for_reading=True,
    ),
    RULE_CARDS,
    Document(
        title=marked("Power cards"),
        path="narrator/power-cards.pdf",
        scope=Scope.RULES,
        audience=Audience.NARRATOR,
        template="power-cards.xml",
        view=no_view,
        compose=composing.deck,
        footer=marked("%(game)s · power cards"),
        commands=("cards --powers",),
    ),
    Document(
        title=marked("Screen"),
        path="narrator/screen.pdf",
        scope=Scope.RULES,
        audience=Audience.NARRATOR,
        template="screen.xml",
        view=no_view,
        compose=composing.screen_panels,
        footer=marked("%(game)s"),
        one_sided=True,
        on_card=True,
        commands=("screen", "build"),
    ),
    # It takes longest to make, so it goes to a worker before the roster does.
    Document(
        title=marked("Narrator’s book"),
        path="narrator/book.pdf",
        scope=Scope.CAST,
        audience=Audience.NARRATOR,
        template="book.xml",
        view=book_view,
        compose=book_pages,
        for_reading=True,
        commands=("story", "build"),
    ),
    Document(
        title=marked("Roster"),
        path="narrator/roster.pdf",
        scope=Scope.CAST,
        audience=Audience.NARRATOR,
        template="roster.xml",
        compose=composing.wide_pages,
        one_sided=True,
        commands=("screen", "build"),
    ),
    Document(
        title=marked("NPCs"),
        path="narrator/npcs.pdf",
        scope=Scope.CAST,
        audience=Audience.NARRATOR,
        template="npcs.xml",
        view=npcs_view,
        for_reading=True,
        commands=("story", "build"),
    ),
    PACKET,
    ALL_PACKETS,
    ALL_CARDS,
    SOME_PACKETS,
    SOME_CARDS,
    REPRINT,
    Document(
        title=marked("Labels"),
        path="labels.pdf",
        scope=Scope.CAST,
        audience=Audience.ORGANISER,
        template="label.xml",
        view=cast_views.labels_view,
        compose=composing.labels,
        one_sided=True,
        commands=("packets", "reprint", "build"),
    ),
    Document(
        title=marked("Badges"),
        path="badges.pdf",
        scope=Scope.CAST,
        audience=Audience.EVERYONE,
        template="badge.xml",
        view=cast_views.badges_view,
        compose=composing.badges,
        footer=marked("%(game)s · badges"),
        handed_out=True,
        commands=("packets", "reprint", "build"),
    ),
    Document(
        title=marked("Props"),
        path="narrator/props.pdf",
        scope=Scope.CAST,
        audience=Audience.NARRATOR,
        handed_out=True,
        commands=("story", "packets", "reprint", "build"),
        parts=(
            DocumentPart(
                title=marked("Signs and letters"),
                audience=Audience.NARRATOR,
                template="paper.xml",
                view=prop_views.placed_papers_view,
                compose=composing.papers,
            ),
            DocumentPart(
                title=marked("Item cards"),
                audience=Audience.NARRATOR,
                template="item-card.xml",
                view=prop_views.placed_items_view,
                compose=composing.item_cards,
                footer=marked("%(game)s · item cards"),
                may_be_empty=True,
            ),
        ),
    ),
    Document(
        title=marked("Sealed notes"),
        path="narrator/sealed.pdf",
        scope=Scope.CAST,
        audience=Audience.NARRATOR,
        template="sealed.xml",
        view=prop_views.sealed_view,
        compose=composing.sealed_notes,
        handed_out=True,
        commands=("story", "packets", "reprint", "build"),
    ),
    Document(
        title=marked("Rounds"),
        path="narrator/rounds.pdf",
        scope=Scope.CAST,
        audience=Audience.NARRATOR,
        template="round.xml",
        view=prop_views.rounds_view,
        compose=composing.hand_outs,
        handed_out=True,
        commands=("story", "packets", "reprint", "build"),
    ),
    CHECKLIST,
    Document(
        title=marked("Web page"),
        path="web/{id}.html",
        scope=Scope.PLAYER,
        audience=Audience.PLAYER,
        parts=web.PLAYERS_PARTS,
        taken_name="rules",
        commands=("web",),
    ),
    Document(
        title=marked("Web page of the rules"),
        path="web/rules.html",
        scope=Scope.RULES,
        audience=Audience.EVERYONE,
        parts=web.RULES_PARTS,
        commands=("web",),
    ),
    Document(
        title=marked("Console"),
        path="narrator/console.html",
        scope=Scope.CAST,
        audience=Audience.NARRATOR,
        template="console.xml",
        view=console_view,
        compose=console,
        commands=("web",),
    ),
    CAST_LIST,
    replace(CAST_LIST, path="cast-list.html", parts=web.header_and_rest(*CAST_LIST.parts)),
    INVITATION,
    replace(INVITATION, path="invitations/{id}.html", parts=web.header_and_rest(*INVITATION.parts)),
    Document(
        title=marked("Casting"),
        path="narrator/casting.pdf",
        scope=Scope.CAST,
        audience=Audience.NARRATOR,
        template="casting.xml",
        view=cast_views.casting_view,
        compose=composing.wide_pages,
        commands=("invitations",),
        for_reading=True,
        is_for_casting=True,
    ),
    Document(
        title=marked("Calibration"),
        path="calibration.pdf",
        scope=Scope.PRINTER,
        audience=Audience.EVERYONE,
        commands=("calibrate",),
        parts=(
            DocumentPart(
                title=marked("Test leaf"),
                audience=Audience.EVERYONE,
                template="manual-duplex.xml",
                view=printed_views.manual_duplex_view,
            ),
            DocumentPart(
                title=marked("Calibration"),
                audience=Audience.EVERYONE,
                template="calibration.xml",
                view=printed_views.calibration_view,
                compose=composing.calibration,
                footer=marked("Calibration"),
            ),
        ),
    ),
)


def documents_of(*commands: str) -> tuple[Document, ...]:
    """The documents that any of those commands makes."""
    return tuple(each for each in DOCUMENTS if set(commands) & set(each.commands))
