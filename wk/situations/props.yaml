# Plain pieces that every situation can use, so that it shows a rule and not a card.
knight:
  - id: plain
    health: 8
    resistance: 2
    repair: 2
    exploration: 2
    skills:
      blades: [white, white, white]
      guns: [white, white]
      survival: [white, white]
      negotiation: [white, white]
      tech: [white, white]
      aid: [white, white]
    kit: {vehicle: plain, gear: [], supplies: {}}
vehicle:
  - {id: plain, weight: medium, speed: 4, tank: 2, cargo: 4, durability: 4}
  - {id: plain-light, weight: light, speed: 4, tank: 2, cargo: 4, durability: 4}
  - {id: plain-heavy, weight: heavy, speed: 4, tank: 2, cargo: 4, durability: 4}
sea:
  - {id: blank, copies: 8, event: [heal: 0]}
wasteland:
  - {id: blank-lowlands, copies: 8, deck: highway-desert, event: [heal: 0]}
  - {id: blank-highlands, copies: 8, deck: mountains-scrub, event: [heal: 0]}
injury:
  - {id: blank, copies: 8}
dehydration:
  - {id: blank, copies: 4, severe: []}
