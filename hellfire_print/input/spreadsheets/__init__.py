"""Each kind of spreadsheet file as grids of text, just as its cells show it."""

from hellfire_print.input.text import MEGABYTE

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
SPREADSHEETS = (".csv", ".tsv", *WORKBOOKS)
LARGEST_SPREADSHEET = 20 * MEGABYTE
