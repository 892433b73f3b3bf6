# A few cards: two for the sea deck, a piece of gear, a ship and a route. One language is enough.
pack:
  name: Flotsam
  about: Odds and ends that the tide brought in.

sea:
  - id: nine-page-letter
    name: Nine-Page Letter
    icon: buoy
    flavour: It begins "Dear sir or madam" and goes on for nine pages.
    copies: 2
    event:
      - choose:
          - id: read
            label: Read to the end
            do:
              - test: survival
                difficulty: 2
                success:
                  - gain: {xp: 1}
                  - ease: 1
                failure:
                  - hindrance: 1
          - id: fill
            label: Keep the bottle for rain
            do:
              - gain: {water: 1}

  - id: tin-crab
    name: Tin Crab
    icon: crab
    flavour: It has moved into an oil drum, and is looking for something bigger.
    enemy:
      type: beast
      health: 3
      armoured: 1
      attack: melee
      dice: [white, white]
      rewards: {fuel: 1, xp: 1}
      survives:
        - breach: 1

gear:
  - id: dew-sheet
    name: Dew Sheet
    flavour: A shower curtain with ducks on it. The ducks have saved lives.
    slot: item
    value: 2
    repair: 1
    needs-water: true
    abilities:
      - on: camp
        when: {at: coast}
        do:
          - gain: {water: 1}

ship:
  - id: second-opinion
    name: Second Opinion
    flavour: The first was that she would sink.
    weight: heavy
    hull: 3
    cost: 1
    speed: 1
    abilities:
      - prevent: breach
        limit: action

route:
  - id: tasmania-new-zealand
    ends: [tasmania, new-zealand]
    symbols: [sea-die, sea-die, water, water]
