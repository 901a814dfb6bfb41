# These settings apply to every character in this folder and the folders below it.
# A line that starts with # is a comment. To use an example, delete its "# ".

title: New Game
system: hellfire-gulch

# How to print. A flag on the command line wins over these.
# print:
#   paper: a4
#   ink: mono

# Who plays whom, by the character's file name without .yaml.
# cast:
#   new-character: Robin

# The places in your game, each with its Gauntlet rating from 0 to 5.
# locations:
#   The Saloon: 3
#   The Caern: 1

# House rules. They change the sheets, the cards and the screen together.
# rules:
#   weapons:
#     Derringer: {accuracy: 1, strength: 2}
#   gifts:
#     Staredown: {text: What it does in this game.}
