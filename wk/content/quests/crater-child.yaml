# The Crater Child has two mothers. Told as a bedtime story.
encounter:
  - id: quest-child-ticking
    name: {en: "Tick, Tick, Tick", pl: "Tik, tik, tik"}
    icon: night-sleep
    scene: [night, campfire]
    quest: crater-child
    when: {unless: {deed: quest-child-called}}
    text:
      en: |-
        All your life the counter has said your name. Tick, tick, tick.
        Tonight, a long way down, something begins to say the rest of it.
        You had better ask Nan.
      pl: |-
        Przez całe życie licznik powtarza twoje imię. Tik, tik, tik.
        Tej nocy coś, bardzo głęboko, zaczyna mówić jego dalszy ciąg.
        Trzeba spytać Buni.
    do: [remember: quest-child-called]

  - id: quest-child-ward
    name: {en: Nine Steps, pl: Dziewięć kroków}
    icon: bed
    scene: [quack]
    quest: crater-child
    when: {at: city, deed: quest-child-called, unless: {deed: quest-child-told}}
    rumour:
      en: The nursing sisters have taken Nan in. She knows where you came from.
      pl: Bunię wzięły do siebie siostry szpitalne. Ona wie, skąd się biorą takie dzieci.
    bot: {worth: 9}
    text:
      en: >-
        Nan found you, and Nan kept you, and Nan carried you three years on her left hip, and that
        is the side she is dying on.

        The sisters have chalked a line on the floor, nine steps from the bed. That is how near you
        may come. It was four steps once, but you have grown.

        "Is that my nightlight?" says Nan. "Come here. I've something to own up to, and no breath to
        shout it."
      pl: >-
        Bunia cię znalazła, Bunia cię chowała, Bunia trzy lata nosiła cię na lewym biodrze i od tej
        właśnie strony umiera.

        Siostry narysowały kredą linię, dziewięć kroków od łóżka. Bliżej ci nie wolno. Kiedyś
        wystarczały cztery, ale dzieci rosną.

        „Czy to moja lampka?” – pyta Bunia. „Chodź no. Muszę się do czegoś przyznać, a nie mam tchu,
        żeby krzyczeć”.
    do:
      - remember: quest-child-told
      - gain: {xp: 1}
      - choose:
          - id: three
            label: {en: "Hold your shine in, and take three steps", pl: Wstrzymaj blask i zrób trzy kroki}
            cost: {wounds: 1}
            do:
              - story: quest-child-six-steps
          - id: stay
            label: {en: Stay behind the line, pl: Zostań za linią}
            do:
              - say:
                  en: >-
                    So she tells a sister, and the sister carries it over to you like a full cup.
                    "She says you weren't lost. She says they came back for you, and she hid you in
                    the bread bin."
                  pl: >-
                    Mówi więc siostrze, a siostra niesie to do ciebie jak pełną filiżankę. „Mówi, że
                    nikt cię nie zgubił. Mówi, że po ciebie wrócili, a ona schowała cię w chlebaku”.

  - id: quest-child-name
    name: {en: The Rest of Your Name, pl: Dalszy ciąg imienia}
    icon: crystal-shine
    scene: [fallout, glass-walker, glass-walker, glass-walker]
    quest: crater-child
    when:
      terrain: [highway, desert, scrub, mountains, crater]
      deed: quest-child-told
      unless: {deed: [quest-child-named, quest-child-shed]}
    rumour:
      en: Three tall lights have left the craters, and are standing where you will pass.
      pl: Trzy wysokie światła wyszły z kraterów i stoją tam, którędy wypada ci droga.
    bot: {worth: 14}
    text:
      en: >-
        Here they come, one and two and three. The tallest has your ears. She has a small blanket of
        spun glass, and her arms have set in the shape of carrying it. She comes right up close.
        There is no line.

        She can tell you the rest of your name. Then you will shine as they do, and no ward in the
        world will be long enough.

        Or you can take your shine off and give it back. Then you could go all nine steps, for the
        few days that Nan has left, and never hear the glass again.
      pl: >-
        Oto idą, raz i dwa, i trzy. Najwyższa ma twoje uszy. Kocyk ze szklanej przędzy niesie od tak
        dawna, że zastygły jej ręce. Podchodzi całkiem blisko. Nie ma żadnej linii.

        Może ci powiedzieć dalszy ciąg imienia. Wtedy zaświecisz jak oni i żadna sala na świecie nie
        będzie dość długa.

        Albo możesz zdjąć swój blask i go oddać. Wtedy przejdziesz całe dziewięć kroków, na te parę
        dni, które zostały Buni, i nigdy już nie usłyszysz szkliwa.
    do:
      - choose:
          - id: listen
            label: {en: Hear your name, pl: Wysłuchaj imienia}
            do:
              - story: quest-child-hill
              - take-special: the-long-name
              - radiation: 2
          - id: shed
            label: {en: "Give back the shine, and go to Nan", pl: Oddaj blask i idź do Buni}
            do:
              - story: quest-child-bedside
              - take-special: nans-cardigan
              - wounds: 3

story:
  - id: quest-child-six-steps
    scene: [quack, blue-glow]
    text:
      en: >-
        One, two, three. It is like holding in a sneeze made of bees.

        "You weren't lost," says Nan. "You were put out to cool. They came back for you, the tall
        ones, crying like wet fingers on a glass. I said I hadn't seen a thing. I had you in the
        bread bin."

        Her mouth is still moving, but too softly.
      pl: >-
        Raz, dwa, trzy. To jak wstrzymywać kichnięcie pełne pszczół.

        „Nikt cię nie zgubił” – mówi Bunia. „Wystawili cię do ostygnięcia. I wrócili, ci wysocy, a
        płakali jak mokry palec na kieliszku. Powiedziałam, że nic nie widziałam. Miałam cię w
        chlebaku”.

        Jej usta wciąż się ruszają, ale za cicho.
    do:
      - choose:
          - id: six
            label: {en: Take three more, pl: Zrób jeszcze trzy}
            do:
              - test: survival
                difficulty: 3
                success:
                  - say:
                      en: >-
                        Four, five, six. "And I'd do it again," Nan is saying. From here you can
                        smell her: soap and onions. Three steps are left, and they are as wide as the sea.
                      pl: >-
                        Cztery, pięć, sześć. „I zrobiłabym to jeszcze raz” – mówi Bunia. Stąd już ją
                        czuć: mydło i cebula. Zostały trzy kroki, szerokie jak morze.
                  - gain: {xp: 2}
                failure:
                  - say:
                      en: >-
                        Four, five, and it gets out. Only a little. The flowers by the bed lie down.
                        Nan says it's nothing, it's nice, it's like a day at the beach.
                      pl: >-
                        Cztery, pięć i blask się wymyka. Tylko odrobina. Kwiaty przy łóżku się kładą.
                        Bunia mówi, że to nic, że to miłe, zupełnie jak na plaży.
                  - radiation: 1
          - id: back
            label: {en: Go back while you can still hold it, pl: "Cofnij się, póki dajesz radę"}
            do:
              - say:
                  en: Three, two, one. You let it go in the yard, and all the moths come.
                  pl: Trzy, dwa, raz. Wypuszczasz go na podwórku i zlatują się wszystkie ćmy.
              - gain: {xp: 1}
  - id: quest-child-hill
    scene: [township, night]
    text:
      en: >-
        It takes until morning to say. It has the flash in it, and the long cooling, and a part that
        means put-down-for-just-a-moment. Tick is only how it starts.

        Afterwards you find a hill two miles from the ward, and stand on it all night, as bright as
        you can. The sisters turn the bed to the window.

        "There," says Nan. "Somebody's left it on for me."
      pl: >-
        Mówi się je do rana. Jest w nim błysk i długie stygnięcie, i kawałek, który znaczy
        odłożone-tylko-na-chwilkę. Tik to ledwie początek.

        Potem znajdujesz wzgórze trzy kilometry od szpitala i stoisz na nim całą noc, najjaśniej,
        jak umiesz. Siostry obracają łóżko do okna.

        „O” – mówi Bunia. „Ktoś mi zostawił zapaloną lampkę”.
    do: [remember: quest-child-named]
  - id: quest-child-bedside
    scene: [quack, lamplight]
    text:
      en: >-
        It hurts, and it comes off in one piece. The tall one wraps it in the blanket and rocks it,
        and there they go, three and two and one.

        Seven, eight, nine. You had forgotten that hands have bones in.

        "You're cold," says Nan. "You've never been cold. Take my cardigan." And she holds on, and
        she holds on, and she holds on, and then it is you who are holding.
      pl: >-
        Boli i schodzi w jednym kawałku. Wysoka zawija go w kocyk i kołysze, i oto idą, trzy i dwa,
        i raz.

        Siedem, osiem, dziewięć. Kto by pamiętał, że dłonie mają w środku kostki.

        „Zimno ci” – mówi Bunia. „Nigdy ci nie było zimno. Weź mój sweter”. I trzyma, i trzyma, i
        trzyma, a potem trzymasz już tylko ty.
    do: [remember: quest-child-shed]

deed:
  - id: quest-child-called
    name: {en: something is calling you from under the glass, pl: coś woła cię spod szkliwa}
  - id: quest-child-told
    name: {en: you know about the bread bin, pl: wiesz o chlebaku}
  - id: quest-child-named
    name: {en: you know the rest of your name, pl: znasz dalszy ciąg swojego imienia}
    afterword:
      en: >-
        You have a great many aunts now, and ships steer by you. Once a year you visit Nan's grave,
        from the next hill.
      pl: >-
        Masz teraz mnóstwo ciotek, a statki biorą na ciebie namiar. Raz w roku odwiedzasz grób Buni,
        z sąsiedniego wzgórza.
  - id: quest-child-shed
    name: {en: you went all nine steps, pl: masz za sobą całe dziewięć kroków}
    afterword:
      en: >-
        People hand you their babies to hold. Sometimes you lay your ear on the warm glass, and it is
        only warm glass.
      pl: >-
        Ludzie dają ci potrzymać niemowlęta. Czasem przykładasz ucho do ciepłego szkliwa i jest to
        tylko ciepłe szkliwo.

special:
  - id: the-long-name
    number: 62
    knight: crater-child
    name: {en: The Long Name, pl: Długie imię}
    icon: sunbeams
    abilities:
      - on: pause
        when: {at: australia}
        do: [shift: 3, radiation: 1]
      - {bonus: prices, by: 1}
    flavour:
      en: Say it, and the ground lets you through. Shopkeepers serve you with tongs.
      pl: Wystarczy je wymówić, a ziemia przepuszcza. Sklepikarze podają towar szczypcami.
  - id: nans-cardigan
    number: 63
    knight: crater-child
    name: {en: Nan's Cardigan, pl: Sweter Buni}
    icon: wool
    abilities:
      - {prevent: radiation, limit: round}
      - {dice: [blue], when: {skill: [negotiation, aid]}}
    flavour:
      en: There is a peppermint in the pocket, which is not for eating.
      pl: W kieszeni jest miętówka, ale nie do jedzenia.
