"""The text fields of one Foundry actor, read so that their secret passages stay secret."""

from hellfire_print.problems import Problems
from hellfire_print.reading.spelling import quoted
from hellfire_print.reading.tree import Text, text_at
from hellfire_print.systems.v5.importers.html_prose import Converted, prose_from_html


class ActorTexts:
    """Converts an actor's HTML, and gathers what only a narrator may read."""

    def __init__(self, problems: Problems) -> None:
        self.secrets: list[str] = []
        self._problems = problems

    def prose(self, html: Text) -> Text:
        """The field as format 2 prose."""
        return text_at(self._converted(html).prose, html.position)

    def lines(self, html: Text) -> list[Text]:
        """Each paragraph, list entry or line of the field, as plain text."""
        return [text_at(line, html.position) for line in self._converted(html).lines]

    def line(self, html: Text) -> Text:
        """The whole field as one line of plain text."""
        return text_at(" ".join(self.lines(html)), html.position)

    def _converted(self, html: Text) -> Converted:
        converted = prose_from_html(html)
        if converted.secrets:
            self.secrets.append(converted.secrets)
            message = (
                "a passage here is marked as secret, so it is put under `narrator_notes:`; "
                "move it if the player may read it"
            )
            self._problems.warn(html.position, message)
        for picture in converted.pictures:
            message = f"prose cannot hold a picture, so {quoted(picture)} is left out"
            self._problems.warn(html.position, message)
        return converted
