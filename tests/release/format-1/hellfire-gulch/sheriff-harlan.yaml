name: Sheriff Harlan
pronouns: he/him
persona: the law in Hellfire Gulch
concept: An honest man who is one clue away from believing in monsters

appearance: Grey moustache, tin star, and a limp that is worse before rain.
personality: Patient and polite. You ask a question, and then you wait.
nature: Guardian. You will not let a mob have a prisoner.
history: |
  In twelve years you have buried nine men who were killed by "bears". Josiah Crane always knew
  more than he said, and now he is dead, with paw prints as wide as skillets all round his porch
  and a bullet hole in his chest. Bears do not carry guns.

  At midnight you must auction his land, unless an heir brings you the deed.
goals:
  - Arrest the killer, with evidence that will stand up in court.
  - Learn what this town has been hiding from you.
  - Hold the auction fairly and on time.
relationships:
  doc-zhou: Your one real friend. She left something out of her report.
  cornelius-vane: He had the bill of auction written out before the body was cold.
  miss-clancy: There was ranch mud on her boots this morning.
narrator_notes: Give him any clue that the others sit on for too long. He should see a Crinos by eleven.

stats: {STR: 3, END: 3, DEX: 3, PRC: 4, INT: 3, RSN: 3, CHA: 3, COM: 2, APR: 2, WILL: 4}
skills:
  - Shootin'-5 (Dex)
  - Fast-Drawin'-2 (Dex)
  - Questionin'-4 (Com)
  - Trackin'-3 (Prc)
  - Law-3 (Rsn)
  - Brawlin'-2 (Str)
equipment:
  - {name: Heavy Pistol, action: single}
  - Shotgun
  - {name: Bill of auction, text: "Josiah Crane's land, to be sold at midnight. The hand is fine and slanting."}
  - Handcuffs
backgrounds: [Influence (the law)-3, Fame-1]
flaws:
  - {name: Bad Leg, level: 1, text: You cannot run for more than a round.}
