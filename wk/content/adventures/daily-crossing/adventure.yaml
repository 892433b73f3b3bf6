# Each day takes the next value of each option, and the next knight (docs/daily.md). The four
# lists' lengths share no factor, so a deal is slow to come round again.
adventure:
  - id: daily-crossing
    name: {en: Daily Crossing, pl: Przeprawa dnia}
    icon: sunrise
    scene: [hulk, dawn, crates]
    dealt: true
    minutes: 12
    rounds: [6]
    quests-from: 8  # never: three scenes would not fit
    premise:
      en: >-
        Every dawn the radio reads out a wreck, and who needs what is in it. Sail there, load as
        much as you dare, and get it back in time.
      pl: >-
        Co świt radio podaje, gdzie leży wrak i kto czeka na jego ładunek. Dopłyń tam, załaduj
        tyle, na ile starczy ci odwagi, i wróć na czas.
    start: melbourne
    landmarks:
      d10: {en: Kalgoorlie, pl: Kalgoorlie, pl-to: do Kalgoorlie, pl-at: w Kalgoorlie}
      h6: {en: Alice Springs, pl: Alice Springs, pl-to: do Alice Springs, pl-at: w Alice Springs}
      h10: {en: Ceduna, pl: Ceduna, pl-to: do Ceduny, pl-at: w Cedunie}
      i9: {en: Woomera, pl: Woomera, pl-to: do Woomery, pl-at: w Woomerze}
      k5: {en: Winton, pl: Winton, pl-to: do Winton, pl-at: w Winton}
      l8: {en: Dagworth, pl: Dagworth, pl-to: do Dagworth, pl-at: w Dagworth}
      l10: {en: Broken Hill, pl: Broken Hill, pl-to: do Broken Hill, pl-at: w Broken Hill}
    options:
      - id: run
        name: {en: Run, pl: Kurs}
        values:
          - id: adelaide-tasmania
            name: {en: From Adelaide for Broken Hill, pl: "Start: Adelaide, cel: Broken Hill"}
            start: adelaide
            do: [{put-figure: daily-wreck, on: {space: tasmania}}, {put-figure: daily-client, on: {space: l10}}]
          - id: cairns-new-guinea
            name: {en: From Cairns for Alice Springs, pl: "Start: Cairns, cel: Alice Springs"}
            start: cairns
            do: [{put-figure: daily-wreck, on: {space: new-guinea}}, {put-figure: daily-client, on: {space: h6}}]
          - id: melbourne-new-zealand
            name: {en: From Melbourne for Dagworth, pl: "Start: Melbourne, cel: Dagworth"}
            start: melbourne
            do: [{put-figure: daily-wreck, on: {space: new-zealand}}, {put-figure: daily-client, on: {space: l8}}]
          - id: darwin-trash-city
            name: {en: From Darwin for Kalgoorlie, pl: "Start: Darwin, cel: Kalgoorlie"}
            start: darwin
            do: [{put-figure: daily-wreck, on: {space: trash-city}}, {put-figure: daily-client, on: {space: d10}}]
          - id: cairns-solomon-islands
            name: {en: From Cairns for Winton, pl: "Start: Cairns, cel: Winton"}
            start: cairns
            do: [{put-figure: daily-wreck, on: {space: solomon-islands}}, {put-figure: daily-client, on: {space: k5}}]
          - id: perth-project-x
            name: {en: From Perth for Ceduna, pl: "Start: Perth, cel: Ceduna"}
            start: perth
            do: [{put-figure: daily-wreck, on: {space: project-x}}, {put-figure: daily-client, on: {space: h10}}]
          - id: sydney-tasmania
            name: {en: From Sydney for Woomera, pl: "Start: Sydney, cel: Woomera"}
            start: sydney
            do: [{put-figure: daily-wreck, on: {space: tasmania}}, {put-figure: daily-client, on: {space: i9}}]
          - id: winton-new-guinea
            name: {en: From Winton for Sydney, pl: "Start: Winton, cel: Sydney"}
            start: k5
            do: [{put-figure: daily-wreck, on: {space: new-guinea}}, {put-figure: daily-client, on: {space: sydney}}]
          - id: broken-hill-new-zealand
            name: {en: From Broken Hill for Adelaide, pl: "Start: Broken Hill, cel: Adelaide"}
            start: l10
            do: [{put-figure: daily-wreck, on: {space: new-zealand}}, {put-figure: daily-client, on: {space: adelaide}}]
          - id: kalgoorlie-trash-city
            name: {en: From Kalgoorlie for Alice Springs, pl: "Start: Kalgoorlie, cel: Alice Springs"}
            start: d10
            do: [{put-figure: daily-wreck, on: {space: trash-city}}, {put-figure: daily-client, on: {space: h6}}]
          - id: sydney-solomon-islands
            name: {en: From Sydney for Darwin, pl: "Start: Sydney, cel: Darwin"}
            start: sydney
            do: [{put-figure: daily-wreck, on: {space: solomon-islands}}, {put-figure: daily-client, on: {space: darwin}}]
          - id: woomera-project-x
            name: {en: From Woomera for Kalgoorlie, pl: "Start: Woomera, cel: Kalgoorlie"}
            start: i9
            do: [{put-figure: daily-wreck, on: {space: project-x}}, {put-figure: daily-client, on: {space: d10}}]
          - id: ceduna-tasmania
            name: {en: From Ceduna for Sydney, pl: "Start: Ceduna, cel: Sydney"}
            start: h10
            do: [{put-figure: daily-wreck, on: {space: tasmania}}, {put-figure: daily-client, on: {space: sydney}}]
      - id: cargo
        name: {en: Cargo, pl: Ładunek}
        values:
          - {id: vaccine, name: {en: Vaccine, pl: Szczepionki}, do: [deal: daily-vaccine]}
          - {id: valves, name: {en: Radio Valves, pl: Lampy radiowe}, do: [deal: daily-valves]}
          - {id: seed, name: {en: Seed Wheat, pl: Ziarno siewne}, do: [deal: daily-seed]}
          - {id: mail, name: {en: The Mail, pl: Poczta}, do: [deal: daily-mail]}
          - {id: spectacles, name: {en: Spectacles, pl: Okulary}, do: [deal: daily-spectacles]}
          - {id: bees, name: {en: Bees, pl: Pszczoły}, do: [deal: daily-bees]}
          - {id: brass, name: {en: A Brass Band, pl: Orkiestra dęta}, do: [deal: daily-brass]}
      - id: twist
        name: {en: Twist, pl: Haczyk}
        values:
          - {id: claim-jumpers, name: {en: Claim-jumpers, pl: Konkurencja}, do: [deal: daily-claim-jumpers]}
          - {id: cyclone, name: {en: Cyclone, pl: Cyklon}, do: [deal: daily-cyclone]}
          - {id: two-up, name: {en: Two-up, pl: Orzeł i reszka}, do: [deal: daily-two-up]}
          - {id: pilot, name: {en: The Old Pilot, pl: Stara pilotka}, do: [deal: daily-pilot]}
          - {id: hot-wreck, name: {en: Hot Wreck, pl: Gorący wrak}, do: [deal: daily-hot-wreck]}
          - {id: customs, name: {en: Customs, pl: Cło}, do: [deal: daily-customs]}
          - {id: flotsam, name: {en: Spilt Cargo, pl: Ładunek za burtą}, do: [deal: daily-flotsam]}
          - {id: express, name: {en: Express, pl: Ekspres}, do: [deal: daily-express]}
          - {id: oath, name: {en: The Oath, pl: Przysięga}, do: [deal: daily-oath]}
          - {id: no-wind, name: {en: No Wind, pl: Flauta}, do: [deal: daily-no-wind]}
          - {id: collector, name: {en: The Collector, pl: Windykator}, do: [deal: daily-collector]}
          - {id: no-sleep, name: {en: No Sleep, pl: Bez snu}, do: [deal: daily-no-sleep]}
          - {id: bounty, name: {en: Bounty, pl: Nagroda za głowę}, do: [deal: daily-bounty]}
          - {id: waterlogged, name: {en: Waterlogged, pl: Nasiąknięte skrzynie}, do: [deal: daily-waterlogged]}
          - {id: spring-tide, name: {en: Spring Tide, pl: Wielki odpływ}, do: [deal: daily-spring-tide]}
    setup: [gain: {water: 2, fuel: 1}]
    opening: daily-sked
    tracks: [daily-crates, daily-bonus]
    rules:
      - en: Sail to the stranded ship. Once a turn you can go into her for crates, and each deck down holds more and risks more.
        pl: Dopłyń do rozbitego statku. Raz na turę możesz zejść do niego po skrzynie; im niższy pokład, tym większy łup i ryzyko.
      - en: A crate scores 10 points if you hand it to the people who are waiting, or 5 if you sell it in any Australian city. Either wins, for 50 more.
        pl: Skrzynia daje 10 punktów, jeśli oddasz ją czekającym, albo 5, jeśli sprzedasz ją w dowolnym mieście Australii. Jedno i drugie to wygrana, warta jeszcze 50.
      - en: If the rounds run out first, the crates score nothing. Becoming Lost costs 3 of them.
        pl: Jeśli wcześniej skończą się rundy, skrzynie nie dają nic. Zaginięcie kosztuje 3 z nich.
    objectives:
      - when: {deed: daily-boarded, holds: daily-crates, at: australia, time-left: 1}
        text:
          en: This is the last round. Hand over the crates, or sell them in a city.
          pl: To ostatnia runda. Oddaj skrzynie czekającym albo sprzedaj je w mieście.
        places: {either: [{figure: daily-client}, {at: city, unless: {at: destination}}]}
        bot: {worth: 20}
      - when: {deed: daily-boarded, holds: daily-crates, at: australia}
        text:
          en: Deliver the crates for 10 points each, or sell them in a city for 5.
          pl: Dowieź skrzynie po 10 punktów albo sprzedaj je w mieście po 5.
        places: {figure: daily-client}
      - when: {figure: daily-wreck, unless: {time-left: 3}}
        text:
          en: Load what you dare, and leave time for the way back.
          pl: Ładuj, ile się odważysz, ale zostaw sobie czas na powrót.
        places: {figure: daily-wreck}
      - when: {deed: daily-boarded, holds: daily-crates}
        text:
          en: Sail the crates back to Australia while there is time.
          pl: Wracaj ze skrzyniami do Australii, póki jest czas.
        places: {figure: daily-client}
      - text:
          en: Get to the wreck, and go into it for crates.
          pl: Dotrzyj do wraku i zejdź do niego po skrzynie.
        places: {figure: daily-wreck}
      - text:
          en: The wreck is gone, and you have nothing to bring home.
          pl: Wraku już nie ma, a ty nie masz z czym wracać.
    actions:
      - id: daily-dive
        label: {en: Go into the wreck, pl: Zejdź do wraku}
        icon: ship-wreck
        when: {figure: daily-wreck}
        text:
          en: Take 3 crates, or risk 2 of them for as many as 9.
          pl: Weź 3 skrzynie albo zaryzykuj 2 z nich, by zdobyć nawet 9.
        do: [story: daily-hold]
        bot: {worth: 18}
      - id: daily-deliver
        label: {en: Hand over the crates, pl: Oddaj skrzynie}
        icon: shaking-hands
        when: {figure: daily-client, deed: daily-boarded, holds: daily-crates}
        free: true
        text:
          en: Win, with 10 points for each crate.
          pl: Wygrywasz i dostajesz 10 punktów za każdą skrzynię.
        do: [remember: daily-delivered]
        bot: {worth: 30}
      - id: daily-sell
        label: {en: Sell up here, pl: Sprzedaj wszystko tutaj}
        icon: price-tag
        when:
          at: city
          deed: daily-boarded
          holds: daily-crates
          unless: {either: [{at: destination}, {figure: daily-client}]}
        free: true
        text:
          en: End the game now, with only 5 points for each crate.
          pl: Kończysz grę od razu i dostajesz tylko 5 punktów za skrzynię.
        do: [end: daily-sold]
        bot: {worth: 30, when: {time-left: 1}}
    abilities:
      - {on: lost, when: {holds: daily-crates}, do: [{advance: daily-crates, by: -3}]}
    scoring:
      - name: {en: Crates delivered, pl: Dowiezione skrzynie}
        per: daily-crates
        points: 10
        when: {deed: daily-delivered}
      - name: {en: Crates sold, pl: Sprzedane skrzynie}
        per: daily-crates
        points: 5
        when: {ending: daily-sold}
      - name: {en: Favours earned, pl: Zdobyte przysługi}
        per: daily-bonus
        points: 10
        when: {either: [{deed: daily-delivered}, {ending: daily-sold}]}
      - name: {en: Express delivery, pl: Dostawa ekspresowa}
        points: 60
        when: {task: daily-express, deed: daily-delivered, unless: {time-left: 1}}
    goals:
      - {when: {deed: daily-delivered, option: "cargo:vaccine"}, ending: daily-vaccine-home}
      - {when: {deed: daily-delivered, option: "cargo:valves"}, ending: daily-valves-home}
      - {when: {deed: daily-delivered, option: "cargo:seed"}, ending: daily-seed-home}
      - {when: {deed: daily-delivered, option: "cargo:mail"}, ending: daily-mail-home}
      - {when: {deed: daily-delivered, option: "cargo:spectacles"}, ending: daily-spectacles-home}
      - {when: {deed: daily-delivered, option: "cargo:bees"}, ending: daily-bees-home}
      - {when: {deed: daily-delivered, option: "cargo:brass"}, ending: daily-brass-home}
      - when:
          round: 2
          unless:
            either:
              - {figure-at: {daily-wreck: {at: land}}}
              - {anyone: {deed: daily-boarded, holds: daily-crates}}
        ending: daily-towed
    out-of-time: daily-late
    wiped-out: daily-silence
    fates:
      - when: {knight: eliminated}
        text:
          en: Your call sign is not given to anybody else.
          pl: Twojego znaku wywoławczego nie dostaje już nikt inny.
      - when: {deed: daily-delivered, at-least: {daily-crates: 14}}
        text:
          en: Noeline reads out your tally twice, in case anyone took it for static.
          pl: Noeline odczytuje twój wynik dwa razy, żeby nikt nie wziął go za trzaski w eterze.
      - when: {deed: daily-delivered}
        text:
          en: They find you a bed. You wake before dawn anyway, reaching for the dial.
          pl: Znajdują ci łóżko. I tak budzisz się przed świtem, z ręką na gałce radia.
      - when: {ending: daily-sold}
        text:
          en: You eat well that night, with the radio turned to the wall.
          pl: Tego wieczoru jesz do syta, a radio stoi odwrócone do ściany.
      - when: {at: [destination, sea]}
        text:
          en: You string an aerial between two trees, and listen for a wreck nearer home.
          pl: Rozpinasz antenę między drzewami i nasłuchujesz wieści o wraku bliżej domu.
      - text:
          en: You check the oil and sleep in the cab. The sea has plenty more ships.
          pl: Sprawdzasz olej i zasypiasz w kabinie. Morzu statków nie zabraknie.

figure:
  - id: daily-wreck
    name: {en: The Wreck, pl: Wrak}
    icon: ship-wreck
    scene: [hulk, day]
    text:
      en: The crates are inside. Going in takes an action, and can be done each turn.
      pl: Skrzynie są w środku. Zejście kosztuje akcję i można je powtarzać co turę.
    appears: {en: "a wreck is reported {at}", pl: "radio zgłasza wrak {at}"}
    leaves: {en: the wreck is towed away, pl: wrak odpływa na cudzym holu}
  - id: daily-client
    name: {en: The People Waiting, pl: Czekający}
    icon: three-friends
    scene: [township, crowd]
    text:
      en: Each crate that you hand over here scores 10 points.
      pl: Każda oddana tutaj skrzynia daje 10 punktów.
    appears: {en: "people are waiting {at}", pl: "ludzie czekają {at}"}

track:
  - id: daily-crates
    name: {en: Crates, pl: Skrzynie}
    counted:
      en: "{n} crate | {n} crates"
      pl: "{n} skrzynię | {n} skrzynie | {n} skrzyń"
    icon: wooden-crate
    held: true
  - id: daily-bonus
    name: {en: Favours, pl: Przysługi}
    counted:
      en: "{n} favour | {n} favours"
      pl: "{n} przysługę | {n} przysługi | {n} przysług"
    icon: two-coins
    held: true
    when: {holds: daily-bonus}

deed:
  - id: daily-boarded
    name: {en: you have been into the wreck, pl: masz za sobą zejście do wraku}
  - id: daily-delivered
    name: {en: you handed over the crates, pl: skrzynie trafiły do czekających}
