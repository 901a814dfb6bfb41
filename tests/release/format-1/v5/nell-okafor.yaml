name: Nell Okafor
pronouns: she/her
persona: A reporter for the Harbor Courier
concept: The only passenger who thinks this is about smuggling
kind: mortal
humanity: 8

attributes:
  strength: 1
  dexterity: 2
  stamina: 2
  charisma: 3
  manipulation: 2
  composure: 2
  intelligence: 3
  wits: 3
  resolve: 3

skills:
  athletics: 2
  larceny: 1
  stealth: 1
  insight: 2
  persuasion: 2
  streetwise: 1
  academics: 2
  awareness: 2
  investigation: 3
  technology: 2
specialties:
  investigation: [Records]

merits:
  - Contacts 2 (the port auditor, and a night editor)
flaws:
  - "Stubborn: you have never left a door shut"

equipment:
  - {name: Camera, text: Twelve frames left. The flash is very bright.}
  - Steel flashlight (light impact)

ambition: Break a story that the city cannot ignore.
desire: Get one clear photograph of the cargo.

appearance: A yellow raincoat, ink on one cuff, and sensible shoes.
personality: Cheerful and relentless. You ask the question again, more politely.
history: |
  The night ferry lands fewer people than it takes aboard. You have eleven months of figures to prove it, and an editor who wants a picture.

  On Tuesday a ticket came in the mail, with no note. It smelled faintly of drains.
goals:
  - See what is in the hold.
  - Get one of the crew to talk on the record.
  - Learn who sent your ticket.
relationships:
  ilse-varga: A distant cousin who paid for your schooling. She looks just like your grandmother’s portrait.
  dov-brandt: He wants to tell you something.

narrator_notes: Nell can die in one bad roll. Warn her player before any fight, and leave her a way out.
