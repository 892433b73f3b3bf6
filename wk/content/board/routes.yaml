route:
  - id: sydney-melbourne
    ends: [sydney, melbourne]
    symbols: [sea-die, water]
  - id: melbourne-adelaide
    ends: [melbourne, adelaide]
    symbols: [contamination, sea-die]
  - id: adelaide-perth
    ends: [adelaide, perth]
    symbols: [sea-die, water, water, hindrance]
  - id: perth-darwin
    ends: [perth, darwin]
    symbols: [radiation, threat, sea-die, water, water]
  - id: darwin-cairns
    ends: [darwin, cairns]
    symbols: [threat, sea-die, water]
  - id: cairns-sydney
    ends: [cairns, sydney]
    symbols: [contamination, sea-die, water, hindrance]
  - id: melbourne-tasmania
    ends: [melbourne, tasmania]
    symbols: [sea-die, water]
  - id: adelaide-tasmania
    ends: [adelaide, tasmania]
    symbols: [sea-die, water, hindrance]
  - id: sydney-new-zealand
    ends: [sydney, new-zealand]
    symbols: [sea-die, sea-die, water, water, hindrance]
  - id: melbourne-new-zealand
    ends: [melbourne, new-zealand]
    symbols: [threat, sea-die, water, water, water]
  - id: cairns-solomon-islands
    ends: [cairns, solomon-islands]
    symbols: [threat, sea-die, water, water]
  - id: sydney-solomon-islands
    ends: [sydney, solomon-islands]
    symbols: [sea-die, sea-die, water, water, water, hindrance]
  - id: cairns-new-guinea
    ends: [cairns, new-guinea]
    symbols: [contamination, sea-die, water]
  - id: darwin-new-guinea
    ends: [darwin, new-guinea]
    symbols: [threat, sea-die, water, hindrance]
  - id: perth-trash-city
    ends: [perth, trash-city]
    symbols: [contamination, sea-die, water, water]
  - id: darwin-trash-city
    ends: [darwin, trash-city]
    symbols: [contamination, threat, sea-die, water, water]
  - id: perth-project-x
    ends: [perth, project-x]
    symbols: [radiation, threat, sea-die, water, water, hindrance]
  - id: adelaide-project-x
    ends: [adelaide, project-x]
    symbols: [radiation, sea-die, sea-die, water, water, hindrance]
