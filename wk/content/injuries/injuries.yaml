injury:
  - id: seasickness
    name: {en: Seasickness, pl: Choroba morska}
    icon: vomiting
    printed: true
    needs-water: true
    abilities:
      - {bonus: voyage-water, by: 1}
    flavour:
      en: Whatever you drink on board is only a loan.
      pl: Wszystko, co wypijesz na pokładzie, to tylko pożyczka.
  - id: parched-throat
    name: {en: Parched Throat, pl: Suche gardło}
    icon: tongue
    printed: true
    needs-water: true
    abilities:
      - bonus: dice
        by: -1
        when: {skill: [survival, negotiation], unless: {has: {water: 3}}}
    flavour:
      en: You get about four words to the mouthful, and three of them are about the next mouthful.
      pl: Jeden łyk starcza ci na cztery słowa, z czego trzy dotyczą następnego łyku.
  - id: cracked-ribs
    name: {en: Cracked Ribs, pl: Pęknięte żebra}
    icon: ribcage
    abilities:
      - perk: no-push
    flavour:
      en: It only hurts when you laugh, so it could be worse. Also when you try.
      pl: Boli tylko przy śmiechu, czyli rzadko. No i przy każdym wysiłku.
  - id: smashed-knee
    name: {en: Smashed Knee, pl: Strzaskane kolano}
    icon: knee-bandage
    abilities:
      - {bonus: exploration, by: -1}
    flavour:
      en: The good stuff is probably upstairs. It can stay there.
      pl: Najlepsze rzeczy leżą pewnie na piętrze. I niech sobie leżą.
  - id: clouded-eye
    name: {en: Clouded Eye, pl: Bielmo}
    icon: eyepatch
    abilities:
      - {bonus: dice, by: -1, when: {skill: guns}}
    flavour:
      en: Naturally, it is the one that you keep open.
      pl: Oczywiście na tym oku, którego nie mrużysz.
  - id: wired-jaw
    name: {en: Wired Jaw, pl: Zadrutowana szczęka}
    icon: jawbone
    abilities:
      - perk: no-parley
      - {bonus: prices, by: 1}
    flavour:
      en: Set with fencing wire. Everything you say comes out as "done".
      pl: Złożona drutem z ogrodzenia. Cokolwiek powiesz, brzmi jak „biorę”.
  - id: bad-back
    name: {en: Bad Back, pl: Przetrącony krzyż}
    icon: back-pain
    abilities:
      - {bonus: cargo, by: -1}
    flavour:
      en: The roof rack is still up there. You remember it fondly.
      pl: Bagażnik na dachu wciąż tam jest. Miło go wspominasz.
  - id: burst-eardrum
    name: {en: Burst Eardrum, pl: Pęknięty bębenek}
    icon: hearing-disabled
    abilities:
      - {enemy-dice: [white], when: {enemy: melee}}
    flavour:
      en: The engine has stopped making that noise, and so have the things behind you.
      pl: Silnik wreszcie przestał stukać. Kroków za plecami też już nie słychać.
  - id: night-terrors
    name: {en: Night Terrors, pl: Nocne lęki}
    icon: tired-eye
    abilities:
      - {bonus: camp-healing, by: -1}
      - {bonus: meds-healing, by: -1, when: {terrain: [scrub, mountains]}}
    flavour:
      en: You take first watch, then second. It is worse where the trees can get close.
      pl: Bierzesz pierwszą wartę, potem drugą. Najgorzej tam, gdzie drzewa podchodzą blisko.
  - id: missing-fingers
    name: {en: Missing Fingers, pl: Urwane palce}
    icon: hand-bandage
    abilities:
      - {bonus: dice, by: -1, when: {skill: [tech, aid]}}
    flavour:
      en: You have gone over to counting in eights.
      pl: Przechodzisz na system ósemkowy.
  - id: torn-shoulder
    name: {en: Torn Shoulder, pl: Wybity bark}
    icon: arm-sling
    abilities:
      - {bonus: hits, by: -1, when: {attack: melee}}
    flavour:
      en: It goes back in with a door frame and comes out with a good swing.
      pl: Wskakuje na miejsce o framugę, wyskakuje przy każdym zamachu.
  - id: crushed-foot
    name: {en: Crushed Foot, pl: Zmiażdżona stopa}
    icon: foot-plaster
    abilities:
      - {bonus: tank, by: -1}
      - {bonus: mountains-cost, by: 1}
    flavour:
      en: You work the pedals with a broom. Hill starts draw a crowd.
      pl: Pedały obsługujesz miotłą. Na ruszanie pod górkę schodzą się gapie.
