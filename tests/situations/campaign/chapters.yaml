# `plot:win` and `plot:lose` end a chapter at once. The story goes one, then two or three, then four.
content:
  adventure:
    - id: errand
      minutes: 1
      rounds: [5]
      start: melbourne
      opening: bell
      objectives: [{}]
      actions:
        - {id: win, do: [end: made-it]}
        - {id: lose, do: [end: too-late]}
        - {id: die, do: [injury: 3]}
        - {id: sink, do: [breach-quay: 9]}
        - {id: befriend, free: true, do: [story: own-tale]}
        - {id: probe, free: true, do: [story: probe]}
      out-of-time: too-late
      wiped-out: too-late
  campaign:
    - id: saga
      port: {space: adelaide}
      first: one
      upgrades-kept: [1, 2]
      tracks: [timber]
      setup: [{when: {losses: 1}, then: [gain-time: 1]}]
      newcomer:
        - {when: {successor: true}, then: [gain: {meds: 1}], otherwise: [gain: {ammo: 1}]}
      most-scars: 1
      scars:
        - {card: limp, when: {knight: wounded}}
        - {card: cough, when: {knight: irradiated}}
      keepsakes:
        - {card: medal, when: {has: {ammo: 1}}}
      builds-lost: 0
      marks:
        - {marker: ashes, where: {marker: fire}, until: {built: crane}}
        - {marker: friends, where: {space: tasmania, deed: shared}}
      wreck: hulk
      endings:
        - {when: {wins: 2}, ending: saved}
        - {ending: gone}
      fates:
        - {when: {ending: saved}, text: {en: You stay.}}
        - {text: {en: You go.}}
  chapter:
    - {id: one, campaign: saga, adventure: errand, prologue: bell, won: feast, lost: bell, next: [two, three]}
    - id: two
      campaign: saga
      adventure: errand
      prologue: bell
      setup: [advance: timber]
      abilities: [{on: round-end, do: [advance: timber]}]
      won: bell
      lost: bell
      next: [four]
    - {id: three, campaign: saga, adventure: errand, when: {lost: one}, prologue: bell, won: bell, lost: bell, next: [four]}
    - {id: four, campaign: saga, adventure: errand, prologue: bell, won: bell, lost: bell}
  building:
    - {id: still, campaign: saga, setup: [gain: {fuel: 1}]}
    - {id: crane, campaign: saga, abilities: [{on: turn-start, do: [repair: 1]}]}
    - {id: pier, campaign: saga, when: {at-least: {timber: 2}}, do: [{advance: timber, by: -2}]}
  special:
    - {id: limp, campaign: saga, number: 901}
    - {id: cough, campaign: saga, number: 902}
    - {id: medal, campaign: saga, number: 903}
    - {id: shell, number: 904, abilities: [{bonus: cargo, by: 1}]}
    - {id: warrant, adventure: errand, number: 905, abilities: [{bonus: cargo, by: 1}]}
  personal-upgrade:
    - {id: step-1, knight: plain}
    - {id: step-2, knight: plain, after: step-1}
    - {id: knack, knight: plain}
  marker:
    - {id: fire}
    - {id: ashes, campaign: saga}
    - {id: friends, campaign: saga}
    - {id: hulk, campaign: saga}
  track:
    - {id: timber}
    - {id: true-ones, hidden: true}
  deed:
    - {id: shared, scope: game}
    - {id: own, scope: game}
  story:
    - {id: bell}
    - {id: own-tale, do: [remember: own]}
    - id: feast
      do: [{choose: [{id: share, do: [remember: shared]}, {id: keep}], party: true}]
    - id: probe
      do:
        - {when: {chapter: four}, then: [advance: true-ones]}
        - {when: {chapters: 2, unless: {chapters: 3}}, then: [advance: true-ones]}
        - {when: {won: one, lost: two, unless: {won: two}}, then: [advance: true-ones]}
        - {when: {wins: 1, losses: 1, unless: {wins: 2}}, then: [advance: true-ones]}
        - {when: {ended: too-late, unless: {ended: saved}}, then: [advance: true-ones]}
        - {when: {built: still, buildings: 1, unless: {buildings: 2}}, then: [advance: true-ones]}
        - {when: {marked: ashes, unless: {marked: friends}}, then: [advance: true-ones]}
        - {when: {sunk: ferry, unless: {sunk: raft}}, then: [advance: true-ones]}
        - {when: {fallen: 1, unless: {fallen: 2}}, then: [advance: true-ones]}
        - {when: {newcomer: true}, then: [advance: true-ones]}
  ending:
    - {id: made-it, won: true}
    - {id: too-late}
    - {id: saved, won: true}
    - {id: gone}

situations:
  - name: A won chapter goes on to its story, a building and the next chapter
    rules: [L52, L54]
    chapter: one
    given: {}
    choices: [plot:win, choose:share, building:still, chapter:two]
    expect: {outcome: won, won: [one], built: [still], next-chapter: two, campaign-ending: none}

  - name: A lost chapter changes what comes next, and doesn't end the campaign
    rules: [L52]
    chapter: one
    given: {}
    choices: [plot:lose]
    expect: {lost: [one], outcome: none, decision: chapter, options: [chapter:two, chapter:three]}

  - name: With every knight fallen, each player still votes, and a tie is settled by lot
    rules: [L52, L56]
    chapter: one
    given: {knights: [{}, {knight: pirate, eliminated: true}]}
    chance: {injury: [blank, blank, blank], choice: ["chapter:three"]}
    choices: [plot:die, chapter:two, chapter:three]
    expect: {outcome: lost, fallen: [plain, pirate], next-chapter: three}

  - name: The scars on offer are those that the knight has earned
    rules: [L53]
    chapter: one
    given: {knights: [{wounds: 1}]}
    choices: [plot:lose]
    expect: {decision: scar, options: [special:limp]}

  - name: Two knights never have the same scar
    rules: [L53]
    chapter: one
    given: {knights: [{wounds: 1, radiation: 1}, {knight: trader, wounds: 1, radiation: 1}]}
    choices: [plot:lose, special:cough]
    expect: {decision: scar, seat: 2, options: [special:limp], knights: [{scars: [cough]}]}

  - name: A knight with the most scars takes no more
    rules: [L53]
    chapter: two
    given: {won: [one], knights: [{scars: [cough], wounds: 1}]}
    choices: [plot:lose]
    expect: {decision: chapter, knights: [{scars: [cough]}]}

  - name: A keepsake may be a card found on the way, but not the adventure's own
    rules: [L53]
    chapter: one
    given: {knights: [{ammo: 1, specials: [shell, warrant]}]}
    choices: [plot:lose]
    expect: {decision: keepsake, options: [special:shell, special:medal]}

  - name: A new keepsake takes the place of the old
    rules: [L53]
    chapter: two
    given: {won: [one], knights: [{keepsake: shell, ammo: 1}]}
    choices: [plot:lose, special:medal]
    expect: {knights: [{keepsake: medal}]}

  - name: The second step of a build can't be kept without the first
    rules: [L53]
    chapter: one
    given: {knights: [{upgrades: [step-1, step-2, knack]}]}
    choices: [plot:lose]
    expect: {decision: keep, options: [upgrade:step-1, upgrade:knack]}

  - name: After the second chapter a knight keeps two upgrades
    rules: [L53]
    chapter: two
    given: {won: [one], knights: [{upgrades: [step-1, step-2, knack]}]}
    choices: [plot:lose, upgrade:step-1, upgrade:step-2]
    expect: {decision: chapter, knights: [{kept: [step-1, step-2]}]}

  - name: Only what isn't built, and can be paid for, is on offer
    rules: [L54]
    chapter: two
    given: {won: [one], built: [still], tracks: {timber: 1}}
    choices: [plot:win]
    expect: {decision: build, options: [building:crane]}

  - name: A building's price is paid as it is built
    rules: [L54]
    chapter: two
    given: {won: [one], tracks: {timber: 3}}
    choices: [plot:win, building:pier]
    expect: {built: [pier], tracks: {timber: 1}}

  - name: A building's ability works anywhere, and a chapter's acts once a round for the party
    rules: [L52, L54]
    chapter: two
    given: {won: [one], built: [crane], knights: [{damage: 3}, {knight: trader}]}
    choices: [end-turn, end-turn]
    expect: {round: 2, tracks: {timber: 1}, knights: [{damage: 1}]}

  - name: A chapter opens with the campaign's set-up, its own and the buildings'
    rules: [L52, L54]
    chapter: two
    opening: true
    given: {lost: [one], built: [still], knights: [{upgrades: [knack]}]}
    chance: {ship: [ferry]}
    expect: {time-left: 6, tracks: {timber: 1}, knights: [{fuel: 1, ammo: 0, meds: 0}]}

  - name: A newcomer gets the campaign's welcome, and as many upgrades as the others kept
    rules: [L56]
    chapter: four
    opening: true
    given: {won: [one, two], knights: [{newcomer: true}]}
    chance: {ship: [ferry]}
    choices: [upgrade:step-1, upgrade:knack]
    expect: {decision: turn, knights: [{ammo: 1, meds: 0, upgrades: [step-1, knack]}]}

  - name: A successor is welcomed as one
    rules: [L56]
    chapter: two
    opening: true
    given: {lost: [one], fallen: [pirate], knights: [{succeeds: pirate}]}
    chance: {ship: [ferry]}
    choices: [upgrade:knack]
    expect: {knights: [{ammo: 0, meds: 1}]}

  - name: The map keeps a port that burned, and an island that was befriended
    rules: [L55]
    chapter: one
    given: {markers: {sydney: [fire]}}
    choices: [plot:win, choose:share]
    expect: {marks: {sydney: [ashes], tasmania: [friends]}}

  - name: A mark is on the map in a later chapter, until something mends it
    rules: [L55]
    chapter: two
    given: {won: [one], marks: {sydney: [ashes]}}
    choices: [plot:win, building:crane]
    expect: {markers: {sydney: [ashes]}, marks: {}}

  - name: A ship that sinks at the quay is a wreck at the home port, and the oldest wreck is raised
    rules: [L55]
    chapter: two
    given: {won: [one], wrecks: [raft], quay: [ferry]}
    choices: [plot:sink]
    expect: {wrecks: [ferry], marks: {adelaide: [hulk]}}

  - name: The last chapter ends the campaign by the first ending that holds
    rules: [L57]
    chapter: four
    given: {won: [one], lost: [two], knights: [{wounds: 1}]}
    choices: [plot:win]
    expect: {decision: none, campaign-ending: saved, next-chapter: none, built: []}

  - name: A last chapter that is won may still end the campaign badly
    rules: [L57]
    chapter: four
    given: {lost: [one, two]}
    choices: [plot:win]
    expect: {outcome: won, campaign-ending: gone}

  - name: Each of the ten questions about the campaign's past has its answer
    rules: [L52]
    chapter: four
    given:
      won: [one]
      lost: [two]
      built: [still]
      marks: {sydney: [ashes]}
      wrecks: [ferry]
      fallen: [pirate]
      knights: [{newcomer: true}]
    choices: [plot:probe]
    expect: {tracks: {true-ones: 10}}

  - name: Outside a campaign, none of them holds
    rules: [L52]
    adventure: errand
    given: {}
    choices: [plot:probe]
    expect: {tracks: {}}
