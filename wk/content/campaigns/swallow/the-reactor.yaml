chapter:
  - id: swallow-wind
    campaign: swallow
    adventure: fire-of-doom
    options: [length:short]
    name: {en: The North Wind, pl: Wiatr z północy}
    icon: windsock
    scene: [home-port, fallout]
    premise:
      en: >-
        The reactor at Woomera is boiling, and Port Meanwhile lies downwind. Put it out now, and it can
        never light the Swallow home.
      pl: >-
        Reaktor w Woomerze wrze, a wiatr wieje prosto na Port Tymczasem. Jeśli zgasicie go teraz, nigdy
        nie oświetli „Jaskółce” drogi.
    when: {chapters: 2, unless: {chapters: 4}}
    prologue: swallow-wind-prologue
    setup:
      - deal: swallow-wind
      - when: {knights: 2}
        then: [{raise-goal: doom-temperature, by: -1}]
        otherwise: [{raise-goal: doom-temperature, by: -4}, {raise-goal: doom-rods, by: 3}]
      - {when: {knights: 2, unless: {knights: 3}}, then: [{raise-goal: doom-rods, by: 13}]}
      - when: {knights: 3}
        then: [{raise-goal: doom-temperature, by: -2}, {raise-goal: doom-rods, by: 6}]
      - {when: {knights: 4}, then: [{raise-goal: doom-rods, by: 13}]}
    won: swallow-wind-won
    lost: swallow-wind-lost
    next: [swallow-debt, swallow-song, swallow-gang, swallow-seventh, swallow-halfway, swallow-tow]

  - id: swallow-lamps
    campaign: swallow
    adventure: fire-of-doom
    options: [goal:power]
    name: {en: Every Lamp on the Coast, pl: Wszystkie lampy wybrzeża}
    icon: light-bulb
    scene: [adelaide, night, crowd]
    premise:
      en: >-
        The last chapter. The Swallow has no compass, and one lamp is too small to find. Tame the
        reactor at Woomera, and light five hundred miles of shore.
      pl: >-
        Ostatni rozdział. „Jaskółka” nie ma kompasu, a jednej lampy nie znajdzie. Okiełznajcie reaktor w
        Woomerze i oświetlcie osiemset kilometrów brzegu.
    when: {chapters: 4, unless: {either: [{won: swallow-wind}, {lost: swallow-wind}]}}
    prologue: swallow-lamps-prologue
    setup:  # knights come to a last chapter far stronger than they begin an adventure
      - deal: swallow-lamps
      - {raise-goal: doom-temperature, by: -7}
      - {for-each: knight, do: [{raise-goal: doom-rods, by: 9}]}
      - when: {unless: {knights: 2}}
        then: [{raise-goal: doom-temperature, by: -2}, {raise-goal: doom-rods, by: 2}]
      - {when: {deed: swallow-confessed}, then: [advance: doom-temperature]}
    won: swallow-lamps-won
    lost: swallow-lamps-lost

task:
  - id: swallow-town-tank
    campaign: swallow
    pile: swallow-wind
    name: {en: Downwind, pl: Z wiatrem}
    icon: water-tower
    scene: [home-port, fallout, water-tank]
    text:
      en: >-
        Any steam that you vent falls on Port Meanwhile, and stays. Once, you can send for the town's
        water, but the lemon tree will die, and with it the hope of a grove.
      pl: >-
        Każda wypuszczona para opadnie na Port Tymczasem i już tam zostanie. Raz możecie posłać po wodę
        miasteczka, ale uschnie wtedy cytryna, a z nią nadzieja na gaj.
    reward: [story: swallow-tank]
    actions:
      - id: swallow-send-tank
        label: {en: Radio Idris for the town's water, pl: Poproś Idrisa przez radio o wodę miasteczka}
        text:
          en: The Temperature falls by 4. The lemon tree dies.
          pl: Temperatura spada o 4. Cytryna usycha.
        icon: water-tower
        when: {past: {doom-temperature: 50}}
        free: true
        bot: {worth: 20, when: {past: {doom-temperature: 75}}}
        do: [complete: swallow-town-tank]

  - id: swallow-switches
    campaign: swallow
    pile: swallow-lamps
    name: {en: The Old Line, pl: Stara linia}
    icon: lever
    scene: [highway, dusk, radio-mast]
    text:
      en: >-
        The reactor has less to spare than usual. Adelaide, Port Meanwhile and Melbourne each have a
        switch, and every one that you close raises the Temperature limit by 1.
      pl: >-
        Reaktor ma mniejszy zapas niż zwykle. W Adelaide, Porcie Tymczasem i Melbourne są wyłączniki, a
        każdy zamknięty podnosi limit Temperatury o 1.
    objectives:
      - side: true
        when: {unless: {deed: doom-gone-down}}
        text:
          en: Close the switches along the coast, to take load off the core.
          pl: Zamknij wyłączniki na wybrzeżu, by odciążyć rdzeń.
        places: {space: [adelaide, k12, melbourne], unless: {deed: swallow-switched}}
        bot: {worth: 4}
    actions:
      - id: swallow-close-switch
        label: {en: Close the switch, pl: Zamknij wyłącznik}
        text:
          en: The Temperature limit rises by 1. Pass Tech 2, or suffer 2 wounds.
          pl: Limit Temperatury rośnie o 1. Zdaj test Techniki 2 albo otrzymasz 2 rany.
        icon: lever
        when: {space: [adelaide, k12, melbourne], unless: {deed: swallow-switched}}
        free: true
        bot: {worth: 12}
        do:
          - remember: swallow-switched
          - {raise-goal: doom-temperature, by: 1}
          - when: {space: k12}
            then:
              - say:
                  en: >-
                    Hester has screwed a bulb in beside the wick. She does not trust it, and has
                    polished it twice.
                  pl: Hester wkręciła żarówkę obok knota. Nie ufa jej i już dwa razy ją wypolerowała.
            otherwise:
              - say:
                  en: >-
                    The lever is as long as an oar. All down the street, people are carrying lamps to
                    the seaward windows.
                  pl: >-
                    Dźwignia jest długa jak wiosło. Na całej ulicy ludzie przenoszą lampy do okien od
                    strony morza.
          - {test: tech, difficulty: 2, failure: [wounds: 2]}

deed:
  - id: swallow-drained
    scope: game
    name: {en: the town's water went to Woomera, pl: woda miasteczka pojechała do Woomery}
  - id: swallow-dusted
    scope: game
    name: {en: the steam fell on the town, pl: para opadła na miasteczko}
  - id: swallow-switched
    scope: place
    name: {en: the switch here is closed, pl: tutejszy wyłącznik jest zamknięty}

story:
  - id: swallow-wind-prologue
    scene: [home-port, fallout, child]
    text:
      en: >-
        The washing comes in warm. Next day the gulls leave. Juno's wireless ticks when it is switched
        off, and ticks faster when she carries it to the north side of the shed. The town could be
        packed in an hour, of course; that is the whole idea of it. Everyone looks at the suitcases, and
        then at the lamp, and nobody moves.
      pl: >-
        Pranie schodzi ze sznura ciepłe. Nazajutrz odlatują mewy. Radio Juno tyka, choć jest wyłączone,
        i tyka szybciej, gdy przenieść je pod północną ścianę szopy. Miasteczko dałoby się oczywiście
        spakować w godzinę, po to je tak wymyślono. Wszyscy patrzą na walizki, potem na lampę, i nikt
        się nie rusza.
    do:
      - when: {anyone: {deed: rain-store-released}}
        then:
          - say:
              en: The rain that you once sent home has left a lake behind Woomera. It will do for a start.
              pl: >-
                Po deszczu, który dzięki wam wrócił do kraju, zostało za Woomerą jezioro. Na początek
                wystarczy.
          - {raise-goal: doom-temperature, by: 2}
      - when: {deed: swallow-rooted}
        then:
          - say:
              en: >-
                "Naturally," says Idris. "The week I finish the chimney."
              pl: „Oczywiście” – mówi Idris. „Akurat jak skończyłem komin”.
      - when: {won: swallow-paint}
        then:
          - say:
              en: >-
                Broken Hill has not forgotten you. Its cart is at Woomera before you are, tipping sweet
                water down the stairs.
              pl: >-
                Broken Hill o was pamięta. Jego beczkowóz jest w Woomerze przed wami i leje słodką wodę
                po schodach.
          - {raise-goal: doom-temperature, by: 1}

  - id: swallow-tank
    scene: [home-port, glare, water-tank]
    text:
      en: >-
        "All of it?" says Idris. Then: "Yes. Of course, all of it." Behind the static you hear him pick
        something, eleven or twelve times.
      pl: >-
        „Całą?” – pyta Idris. A po chwili: „Tak. Jasne, że całą”. Przez trzaski słychać, jak coś zrywa,
        jedenaście czy dwanaście razy.
    do: [remember: swallow-drained, {advance: doom-temperature, by: -4}]

  - id: swallow-wind-won
    scene: [home-port, dawn, gulls, child]
    text:
      en: >-
        The gulls come back on a Thursday, and are cheered. Juno carries the wireless all round the
        shed, and it says nothing in any direction. Mrs Szabo writes to ask whether the town could use
        nine flights of stairs.
      pl: >-
        Mewy wracają w czwartek i dostają brawa. Juno obnosi radio dookoła szopy, a ono milczy we
        wszystkich kierunkach. Pani Szabo pyta listownie, czy miasteczku nie przyda się dziewięć pięter
        schodów.
    do:
      - when: {holds: doom-vents}
        then:
          - say:
              en: >-
                But the steam that you let go came down here. There are yellow stakes round the
                vegetable beds, and the smallest Abbott has nosebleeds.
              pl: >-
                Ale wypuszczona para opadła tutaj. Wokół grządek stoją żółte paliki, a najmłodszemu z
                Abbottów leci krew z nosa.
          - remember: swallow-dusted
      - when: {deed: swallow-drained}
        then:
          - say:
              en: Idris has made the tree into a spoon. He says that it is a very good spoon.
              pl: Idris zrobił z drzewka łyżkę. Mówi, że to bardzo dobra łyżka.
      - forget: swallow-beaten
      - story: swallow-dusk

  - id: swallow-wind-lost
    scene: [vault, lamplight, crowd]
    text:
      en: >-
        For twelve days the town lives in Idris's cellar, with wet blankets over the hatch, while grey
        flakes settle on the tents. Each evening Hester puts on two oilskins and goes up. They try
        taking turns, but she has hidden the matches. When it is over her hair comes out on the comb,
        and she says that it was only ever in the way.
      pl: >-
        Przez dwanaście dni miasteczko mieszka w piwnicy Idrisa, z mokrymi kocami na włazie, a na
        namiotach osiadają szare płatki. Co wieczór Hester wkłada dwa sztormiaki i idzie na górę. Chcą
        się zmieniać, ale schowała zapałki. Gdy jest po wszystkim, włosy zostają jej na grzebieniu.
        Mówi, że i tak tylko przeszkadzały.
    do:
      - when: {ending: doom-meltdown}
        then:
          - say:
              en: >-
                The road is full of people from Adelaide, pushing prams. Hardly anyone has stayed to
                work the port.
              pl: Drogą ciągną ludzie z Adelaide, pchając wózki. W porcie nie został prawie nikt.
      - remember: swallow-dusted
      - remember: swallow-beaten
      - story: swallow-dusk

  - id: swallow-lamps-prologue
    scene: [home-port, night, matriarch, mechanic]
    text:
      en: >-
        The Swallow's compass went for fish-hooks years ago. She will come up from the south in the dark
        of the year, with oil for one try, and Juno has done the sum: the lamp shows for nine miles, and
        they may be out by two hundred. "Then we want a bigger lamp," says Hester. Idris has a cousin at
        Woomera, where something under the ground has begun to get hot. The old pylons still run from
        there to the sea. Nobody says that it is a good idea.
      pl: >-
        Kompas „Jaskółki” dawno poszedł na haczyki. Nadpłynie z południa w najciemniejszej porze roku, z
        tranem na jedno podejście, a Juno już policzyła: lampę widać z dziewięciu mil, a oni mogą się
        pomylić o dwieście. „To trzeba większej lampy” – mówi Hester. Idris ma kuzyna w Woomerze, gdzie
        coś pod ziemią zaczęło się grzać. Stare słupy wciąż biegną stamtąd do morza. Nikt nie twierdzi,
        że to dobry pomysł.
    do:
      - when: {anyone: {deed: holding-pattern-known}}
        then:
          - say:
              en: >-
                A voice that you know breaks in. "Relief Four. Have ferry in sight, will circle her with
                landing lights on. It makes a change." That is a hundred miles less to light.
              pl: >-
                Wcina się znajomy głos. „Tu Pomoc Cztery. Mam prom w zasięgu wzroku, pokrążę nad nim z
                reflektorami. Zawsze to jakaś odmiana”. O sto mil mniej do oświetlenia.
          - {raise-goal: doom-temperature, by: 1}
      - when: {deed: swallow-bearing}
        then:
          - say:
              en: >-
                The line that Juno once ruled on your map says which stretch of coast matters most. The
                rest can stay dim.
              pl: >-
                Linia, którą Juno wykreśliła kiedyś na waszej mapie, wskazuje najważniejszy odcinek
                brzegu. Reszta może świecić słabiej.
          - {raise-goal: doom-temperature, by: 1}
      - when: {won: swallow-gang}
        then:
          - say:
              en: >-
                Dot Pereira's people have heard, and send a drum of fuel for each of you, marked RETURN
                DRUM.
              pl: Ludzie Dot Pereiry już wiedzą i przysyłają każdemu beczkę paliwa z napisem BECZKA DO ZWROTU.
          - everyone: [gain: {fuel: 1}]
      - when: {lost: swallow-seventh}
        then:
          - say:
              en: She will have to come in fast, and first time. The kraken is still out there, tidying.
              pl: Będzie musiała wejść szybko i za pierwszym razem. Kraken wciąż tam jest i sprząta.

  - id: swallow-lamps-won
    scene: [open-sea, night, ship-ferry]
    text:
      en: >-
        From the Swallow's log. "0210. No stars, no soundings, oil for three hours. Have told the
        passengers. 0214. Lookout reports dawn in the north. Told him not to be a fool. 0216. It is
        streets. It is the whole coast, end to end, with one gap, and in the gap one small yellow light,
        burning badly. 0217. Steered for that."
      pl: >-
        Z dziennika „Jaskółki”. „02.10. Bez gwiazd, bez dna, tranu na trzy godziny. Pasażerowie
        powiadomieni. 02.14. Oko melduje świt na północy. Kazałam mu się nie wygłupiać. 02.16. To ulice.
        To całe wybrzeże, od końca do końca, z jedną przerwą, a w przerwie małe żółte światełko, które
        kopci. 02.17. Kurs na nie”.
    do: [story: swallow-gangplank]

  - id: swallow-lamps-lost
    scene: [home-port, storm, crowd]
    text:
      en: >-
        All along the coast people sit up beside their switched-on lamps, and the lamps stay dark.
        Towards morning the wind gets up from the south. Port Meanwhile has what it always had: a wick,
        and whatever it has managed to build.
      pl: >-
        Na całym wybrzeżu ludzie czuwają przy włączonych lampach, a lampy pozostają ciemne. Nad ranem
        zrywa się wiatr z południa. Port Tymczasem ma to, co zawsze: knot i tyle, ile zdążył zbudować.
    do: [story: swallow-last-call]
