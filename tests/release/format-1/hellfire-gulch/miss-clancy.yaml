name: Miss Clancy
pronouns: she/her
persona: strict school marm
concept: The town's teacher, its secret judge, and the last to see Josiah alive
pack: Raven
breed: Homid
auspice: Philodox
tribe: Fianna
rank: Fostern

appearance: Starched collar, chalk on one cuff, and not a hair out of its pins.
personality: You correct grammar at gunpoint. You have never been late, and never forgiven it.
nature: Judge. You will not see the wrong person punished.
frenzy_trigger: A child in danger.
history: |
  You came west to teach, and stayed because Josiah Crane asked you to help him guard the caern
  at Weeping Rock. Last night you quarrelled. He meant to leave his land to a human, and you
  took his deed to stop him. An hour later he was dead, and the deed is in your attendance book.
goals:
  - Find who shot Josiah, and prove it before the whole town.
  - Learn whom he meant for his heir, and decide whether to hand over the deed.
  - Keep Cinder from killing anyone before there is a verdict.
relationships:
  ines-quinones: Your worst pupil and your best shot. She lies to you out of habit.
  cinder: Your packmate. She obeys you, for now.
  sheriff-harlan: An honest man who asks too many questions about your evenings.
narrator_notes: |
  Holds the deed. It is worth nothing without Josiah's heir, who is Doc Zhou; Family Tree on Doc
  shows it. Brother Amos saw Miss Clancy leave the ranch at ten.

stats:
  STR: 2
  END: 3
  DEX: 2
  PRC: 3
  INT: 2
  RSN: 4
  CHA: 1
  COM: 3
  APR: 2
  WILL: 3
  GNOS: 1
  RAGE: 2

skills:
  - Teaching-4 (Com)
  - Starin'-2 (Cha)
  - History-3 (Rsn)
  - Mathematics-2 (Rsn)
  - Writin'-2 (Com)
  - Club-2 (Dex)
  - Fightin'-1 (Dex)
  - Intimidatin'-3 (Cha)

equipment:
  - Ruler (acc-2, WS-Str)
  - Apple
  - Mirror

gifts: [Howl of the Banshee, Persuasion, Staredown, Truth of Gaia, Family Tree]

backgrounds:
  - Resources (teaching job)-1
  - Faerie Lore-2
  - Pure Breed-1
  - Scholarly Influence (schools)-2

merits: [Acute Hearing-2]
flaws: [Impatient-1]
