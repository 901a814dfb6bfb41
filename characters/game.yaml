# One evening for eight players. Old Josiah, who kept the caern, was shot with silver last night.
# At midnight his land goes to auction, unless an heir turns up with the deed.
title: Showdown at Hellfire Gulch
system: hellfire-gulch

# Who plays whom. A sheet with no player has a line to write one on.
cast:
  miss-clancy: Sally Schmoe

# Each place, and its Gauntlet rating.
locations:
  Weeping Rock caern: 1
  The arroyo: 2
  Josiah's ranch: 3
  The schoolhouse: 3
  The Brimstone saloon: 4
  Vane's stamp mill: 5

rules:
  weapons:
    Derringer: {accuracy: 1, strength: 2, skills: [Pistol, Shootin']}
  armor:
    Boiler Plate: {armor: 3, hindrance: 1}
  # The rulebook leaves what a Gift does to each game. These are this game's.
  gifts:
    Howl of the Banshee:
      text: Wail for the dead. Each listener whom you beat must keep ten paces from you this scene.
    Persuasion:
      text: Your words sound like plain sense. Use this PL to talk someone round.
    Staredown:
      text: Lock eyes. If you win, your target cannot act against you until you look away.
    Truth of Gaia:
      text: Name one thing just said. If you win, the speaker tells you whether they believe it.
    Family Tree:
      text: Study a face for a minute, and a narrator tells you whose blood it carries.
    Dust Devil:
      test: Int+Gnos vs DL 3
      text: Raise a whirl of grit. For a round, nobody can shoot into it or out of it.
    Cold Trail:
      test: Prc+Gnos vs DL 2
      text: Sniff a thing, and a narrator tells you where it lay at last midnight.
    Last Words:
      test: Com+Gnos vs DL 4
      text: Touch something that the dead held dear, and hear the last thing that they said.
    Mending Hand:
      test: Int+Gnos vs DL 3
      text: Once a scene, close two of another's Wounds that are not aggravated.
    Anvil Song:
      test: no test
      text: Tap a piece of metal, and know by its ring where it was dug and who worked it.
