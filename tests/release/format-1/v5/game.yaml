title: Last Ferry to Saint Orrin
system: v5

rules:
  weapons:
    Boat hook: {class: heavy impact}
