# These settings apply to every character in this folder and the folders below it.
# A line that starts with # is a comment. To use an example, delete its "# ".

title: New Game
system: v5

# In format 2, prose may have *italic*, **bold** and lists, and <<an-id>> prints that name.
format: 2

# Each row of these spreadsheets is a character. They are read at every build, and never changed.
# spreadsheets: [cast.xlsx]

# What a spreadsheet's other headings mean. A column that is not known is never printed.
# columns:
#   Email: ignore
#   Rumors: section
#   Hooks: narrator_notes

# How to print. A flag on the command line wins over these.
# print:
#   paper: a4
#   ink: mono

# Who plays whom, by the character's id. A file's id is its name without .yaml.
# cast:
#   new-character: {player: Robin, pronouns: she/her}

# Characters who get the same papers and items.
# groups:
#   coterie: {name: The Night Shift, members: [new-character]}

# A paper is for a character, a group, everyone, the narrators or the vampires.
# Its kind is briefing, unless it says letter, sign or sealed.
# papers:
#   welcome:
#     title: Tonight
#     for: everyone
#     text: The Prince has called the court together.
#   memory:
#     kind: sealed
#     for: new-character
#     open_when: you hear the bell
#     text: You have been here before.

# Each item gets a card. It is for someone, or lies at a place.
# items:
#   key: {name: Iron key, for: coterie, text: It is cold to the touch.}

# What the narrators make happen, for their book.
# timeline:
#   - {at: "21:00", text: The bell rings., who: [new-character]}

# House rules. They change the sheets, the cards and the screen together.
# rules:
#   weapons: {Katana: {class: heavy melee}}
#   armor: {Riot gear: {value: 5, dexterity: -1}}
#   close_combat: {bite_damage: 3}
#   safety:
#     add: [Stay off the stairs.]
