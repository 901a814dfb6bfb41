# Change anything below, then run `hellfire-print check` on this folder.
# A line that starts with # is a comment. To use an example, delete its "# ".
# Only the name and the Stats are needed. Speed, DL, DS, PL and AS are worked out for you.

system: hellfire-gulch

# In format 2, prose may have *italic*, **bold** and lists, and <<an-id>> prints that name.
format: 2

# A narrator plays an npc. Someone absent can be mentioned, but gets no pages.
# role: player

# Everyone at the game sees these.
name: New Character
persona: a drifter looking for work
# pronouns: they/them
# For someone in disguise, other players see the alias in place of the name.
# alias: The Stranger

# Only the player and the narrators see the rest.
# player: Robin
# short_name: Red
# groups: [Drifters]
concept: a scout sent ahead by the pack
appearance: A long coat, gray with trail dust.

# For a human or Kinfolk, delete these four lines, RAGE and the Gifts.
# The breed is Homid, Metis or Lupus.
breed: Homid
auspice: Ragabash
tribe: Silent Striders
rank: Cliath
# pack: Coyote
# nature: Loner
# demeanor: Joker
# frenzy_trigger: Seeing a horse mistreated.

# From 0 to 5, in Homid form. 2 is average.
stats:
  STR: 2   # Strength
  END: 2   # Endurance
  DEX: 3   # Dexterity
  PRC: 3   # Perception
  INT: 2   # Intuition
  RSN: 2   # Reason
  CHA: 2   # Charisma
  COM: 2   # Communication
  APR: 2   # Appearance
  WILL: 3  # Willpower
  GNOS: 2  # Gnosis
  RAGE: 2  # Rage

# Name-level (Stat), with a level from 0 to 10. Make up any Skill that you need.
skills:
  - Shootin'-3 (Dex)
  - Fightin'-2 (Dex)
  - Trackin'-3 (Prc)

# A name from the weapon table is that weapon. Rate any other in brackets.
equipment:
  - Pistol
  - mirror
  # - Bullet x6
  # - Old Bess (rifle)
  # - Bullwhip (acc-2, WS-Str+1)
  # - Boiler Plate (Armor-4, Hind-2)
  # - {name: Pocket watch, text: It stopped at noon.}

# A Gift that the rules know needs only its name. Give any other its test.
gifts:
  - Persuasion
  # - {name: Dust Devil, test: Int+Gnos vs DL 3, text: What it does.}

# Name-level, from 0 to 5.
backgrounds:
  - Resources-1
merits:
  - Acute Hearing-1
flaws:
  - Impatient-1

goals:
  - Find out who owns the silver mine.

# For several paragraphs, write > and indent them, with a blank line between.
# history: >
#   Came west with the railroad.
#
#   Has *not* been home since.

# Another character's file name without .yaml, or any name.
# relationships:
#   The sheriff: Owes you a favor.

# More for the player. Under sections, the headings are your own.
# secrets: You saw the hanging.
# costume: A long coat and a wide hat.
# sections:
#   What you have heard: The mine is not empty.

# Printed only in the files under narrator/.
# narrator_notes: Is being followed.
