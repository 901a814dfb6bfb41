"""Reports whatever a sheet holds that is not read."""

import re

from hellfire_print.game.spreadsheets.cast_sheet import CastSheet
from hellfire_print.game.spreadsheets.columns import IGNORED, NARRATOR_NOTES, are_levels
from hellfire_print.game.spreadsheets.sheet import Sheet
from hellfire_print.input.narrators.labels import is_in_doubt, label_of
from hellfire_print.input.spelling import quoted
from hellfire_print.problems import Problems

_WORD = re.compile(r"(?i)(?!true$|false$)\b[^\W\d_]{2}")


def report_omissions(sheet: CastSheet, problems: Problems) -> None:
    """Report the cells that are left out or may be misplaced, each with its remedy."""
    for report in (_unknown, _wrong_meanings, _doubtful):
        report(sheet, problems)
    report_strays(sheet, problems)


def report_strays(sheet: Sheet, problems: Problems) -> None:
    """The part of that which holds for a sheet of any kind."""
    for report in (_outside_the_table, _hidden, _shifts):
        report(sheet, problems)


def _unknown(sheet: CastSheet, problems: Problems) -> None:
    columns, word = sheet.header.columns, sheet.table.field_word
    for field in sheet.unknown_fields:
        heading = sheet.header.headings[field]
        if columns.chosen_for(heading.label):
            continue
        is_rated = are_levels(sheet.cells_by_field[field]) and sheet.system.rated_lists()
        likely = sheet.system.rated_lists()[-1].key.removesuffix("s") if is_rated else "section"
        guess = columns.advice_for(heading.label)
        guess += " Or, " if guess.endswith("?") else "; or, " * bool(guess)
        problems.warn(
            sheet.position(heading.record, field),
            f"this {word} is left out; {guess}"
            f"under `columns:` in game.yaml, say what {quoted(heading.label, 30)} means: "
            f"ignore, {likely}, narrator_notes or another key",
        )


def _wrong_meanings(sheet: CastSheet, problems: Problems) -> None:
    columns = sheet.header.columns
    for field, heading in sheet.header.headings.items():
        if (chosen := columns.chosen_for(heading.label)) and not sheet.slots[field]:
            advice = columns.advice_for(chosen.means) or (
                "write ignore, section, or a key of a character such as narrator_notes"
            )
            problems.error(
                chosen.position(), f"columns: {quoted(chosen.means)} is not known; {advice}"
            )


def _outside_the_table(sheet: Sheet, problems: Problems) -> None:
    table = sheet.table
    for number, record in table.records.items():
        if number >= sheet.lines[0]:
            break
        if len(record) > len(sheet.headings) / 2 + 1:
            message = f"this {table.record_word} comes before the header and is left out"
            problems.warn(sheet.position(number, min(record)), f"{message}; move it after")
    for field in sheet.cells_by_field.keys() - sheet.headings.keys():
        filled = [number for number, record in sheet.body.items() if field in record]
        seen = [it for it in filled if it not in table.hidden_records]
        worded = [it for it in seen if _WORD.search(sheet.body[it][field])]
        message = f"this {table.field_word} has no heading"
        # Row numbers and ticks are no loss.
        if worded and field not in table.hidden_fields:
            advice = "so its text would be lost; add one, such as `GM notes`, or empty it"
            problems.error(sheet.position(worded[0], field), f"{message}, {advice}")
        else:
            problems.warn(sheet.position(filled[0], field), f"{message} and is left out; add one")


def _hidden(sheet: Sheet, problems: Problems) -> None:
    table, name_field = sheet.table, sheet.name_field
    for number in table.hidden_records & sheet.body.keys():
        if record := sheet.body[number]:
            whose = f" of {quoted(record[name_field])}" if name_field in record else ""
            message = f"the hidden {table.record_word}{whose} is left out; show it, or delete it"
            problems.warn(sheet.position(number, name_field), message)
    for field in sheet.unread_fields & sheet.cells_by_field.keys():
        if sheet.slots.get(field, []) not in ([], [IGNORED]):
            problems.warn(
                sheet.position(sheet.headings[field].record, field),
                f"this hidden {table.field_word} is left out; show it, or ignore it under "
                "`columns:` in game.yaml",
            )
    if filtered := table.grid.filtered_rows & table.grid.cells.keys():
        message = "this row is hidden while a filter is on, and is read like every other such row"
        position = table.position(*table.turn(min(filtered), 1))
        problems.warn(position, f"{message}; turn the filter off, and delete any that should go")


def _doubtful(sheet: CastSheet, problems: Problems) -> None:
    """The fields that go to the narrators though their own headings do not say so."""
    for field, heading in sheet.header.headings.items():
        label, word = heading.label, sheet.table.field_word
        if sheet.slots[field] != [NARRATOR_NOTES] or field not in sheet.cells_by_field:
            continue
        if label_of(" ".join(label.split())) or sheet.header.columns.chosen_for(label):
            continue
        if not label_of(heading.group):
            message = (
                f"it is not clear whose notes these are, so they go to the narrators; head the "
                f"{word} `Notes for the player` to print it for the player, or else `GM notes`"
            )
        elif not is_in_doubt(label):
            message = (
                f"this {word} stands under {quoted(heading.group, 30)}, so it goes to the "
                "narrators; if that is wrong, move it, or name it under `columns:` in game.yaml"
            )
        else:
            continue
        problems.warn(sheet.position(heading.record, field), message)


def _shifts(sheet: Sheet, problems: Problems) -> None:
    """A delimiter that is not in quotes pushes the rest of its row to the right."""
    table, grid = sheet.table, sheet.table.grid
    if table.is_turned:
        top, rows = sheet.name_field, list(sheet.headings)
        usual = grid.widths.get(top, 0)
    else:
        rows = list(sheet.body)
        usual = max(grid.widths.get(number, 0) for number in sheet.lines)
    widths = {row: grid.widths.get(row, 0) for row in rows}
    message = (
        "this row has more cells than the header, so they may have shifted; put quotes around "
        "any cell that holds the delimiter"
    )
    for row, width in widths.items():
        position = sheet.position(*table.turn(row, usual + 1)) if width > usual else None
        if position and max(grid.cells[row]) > usual:
            problems.error(position, message)
        elif position and len(set(widths.values())) > 1:
            is_sure = not table.is_turned and _has_spilt(sheet, row)
            (problems.error if is_sure else problems.warn)(position, message)


def _has_spilt(sheet: Sheet, row: int) -> bool:
    """Whether words stand where they are not read, or go on from the cell before them."""
    cells = sheet.body[row]
    for field, cell in cells.items():
        is_read = any(slot.keys for slot in sheet.slots.get(field, ()))
        follows_words = _WORD.search(cells.get(field - 1, ""))
        is_odd = all(each is cell or not each[0].islower() for each in sheet.cells_by_field[field])
        if follows_words and _WORD.search(cell) and (not is_read or (cell[0].islower() and is_odd)):
            return True
    return False
