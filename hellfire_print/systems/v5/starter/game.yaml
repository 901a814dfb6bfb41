# Applies to every character in this folder and those below it.
title: New Game
system: v5

# Defaults for the print options. A flag on the command line wins.
# print: {paper: a4, ink: mono}

# Who plays whom, by the character's file name.
# cast: {new-character: Sam}

# House rules change the sheets, the cards and the screen alike.
# rules:
#   weapons: {Katana: {class: heavy melee}}
#   armor: {Riot gear: {value: 5, dexterity: -1}}
#   close_combat: {bite_damage: 3}
