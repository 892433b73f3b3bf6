# A short adventure, in both languages.
pack:
  name: The Piano
  about: One piano, one strait and one wedding.

adventure:
  - id: the-piano
    name: {en: The Piano, pl: Pianino}
    icon: wooden-crate
    minutes: 10
    rounds: [5, 4]              # for one knight; for two or more
    start: adelaide
    premise:
      en: The last piano in Australia is in Melbourne. The wedding is on Tasmania, on Saturday.
      pl: Ostatnie pianino w Australii stoi w Melbourne. Wesele jest na Tasmanii, w sobotę.
    opening: piano-invitation
    tracks: [piano-carried, piano-knocks]
    rules:
      - en: Each voyage with the piano gives it a knock. So does each enemy attack that wounds you.
        pl: Każdy rejs z pianinem to jedno obicie. Tak samo każdy atak wroga, który cię zrani.
    objectives:                 # the first that holds is on screen
      - when: {holds: piano-carried}
        text: {en: Take the piano to Tasmania., pl: Zawieź pianino na Tasmanię.}
        places: {space: tasmania}
      - when: {deed: piano-loaded}
        text: {en: Follow the piano to Tasmania., pl: Ruszaj za pianinem na Tasmanię.}
        places: {space: tasmania}
      - text: {en: Fetch the piano from Melbourne., pl: Odbierz pianino z Melbourne.}
        places: {space: melbourne}
    actions:
      - id: load-piano
        label: {en: Load the piano, pl: Załaduj pianino}
        icon: wooden-crate
        when: {space: melbourne, unless: {deed: piano-loaded}}
        do: [story: piano-stairs]
      - id: play-piano
        label: {en: Lift the lid, pl: Podnieś klapę}
        icon: wooden-crate
        when: {space: tasmania, holds: piano-carried}
        do:
          - when: {reached: piano-knocks}
            then: [story: piano-tuning]
            otherwise: [end: piano-waltz]
    abilities:
      - {on: voyage-start, when: {holds: piano-carried}, do: [advance: piano-knocks]}
      - {on: wounded, when: {holds: piano-carried}, do: [advance: piano-knocks]}
    out-of-time: piano-spoons
    wiped-out: piano-spoons

track:
  - {id: piano-carried, name: {en: Piano, pl: Pianino}, icon: wooden-crate, held: true}
  - {id: piano-knocks, name: {en: Knocks, pl: Obicia}, goal: 2, danger: true}

deed:
  - id: piano-loaded
    name: {en: the piano is loaded, pl: pianino jest załadowane}
    scope: game

story:
  - id: piano-invitation
    text:
      en: >-
        The invitation is written on a hubcap. Two families who have shot at each other for thirty
        years will stop on Saturday, if the bride can have her grandmother's waltz. Under "gifts"
        somebody has scratched your name, and the word "piano".
      pl: >-
        Zaproszenie wypisano na kołpaku. Dwie rodziny, które strzelają do siebie od trzydziestu
        lat, przestaną w sobotę, o ile panna młoda dostanie walca swojej babki. Pod słowem
        „prezenty” ktoś wydrapał twoje imię i dopisał: „pianino”.
  - id: piano-stairs
    text:
      en: It is on the ninth floor. Of course it is.
      pl: Stoi na dziewiątym piętrze. No jasne.
    do:
      - remember: piano-loaded
      - advance: piano-carried
      - choose:
          - id: porters
            label: {en: Hire porters, pl: Wynajmij tragarzy}
            cost: {value: 2}
          - id: rope
            label: {en: Lower it from the window, pl: Spuść je przez okno}
            do: [{test: tech, difficulty: 2, failure: [advance: piano-knocks]}]
  - id: piano-tuning
    text:
      en: Middle C sounds like a gull. The guests have begun to check their pockets for cartridges.
      pl: Środkowe C brzmi jak mewa. Goście zaczynają szukać po kieszeniach nabojów.
    do:
      - test: tech
        difficulty: 2
        success: [end: piano-waltz]
        failure: [say: {en: Now it is two gulls. Try again., pl: Teraz to dwie mewy. Próbuj dalej.}]

ending:
  - id: piano-waltz
    won: true
    name: {en: The Waltz, pl: Walc}
    text:
      en: >-
        Nobody remembers the steps, so they invent some. At dawn the two fathers ask you, with
        their arms round each other, what you would charge to take it back.
      pl: >-
        Nikt nie pamięta kroków, więc wymyślają nowe. O świcie obaj ojcowie, objęci wpół, pytają,
        ile weźmiesz za odwiezienie go z powrotem.
  - id: piano-spoons
    name: {en: Spoons, pl: Łyżki}
    text:
      en: An uncle does what he can on the spoons. The truce lasts until the second verse.
      pl: Wuj robi, co może, grając na łyżkach. Rozejm trwa do drugiej zwrotki.
