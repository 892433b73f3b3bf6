story:
  - id: doom-opening
    scene: [reactor, matriarch]
    text:
      en: >-
        For forty years the people of Woomera have baked their bread on a warm patch of concrete,
        and asked no questions. On Monday it burnt the loaves. Mrs Szabo, whose mother was the
        cleaner and left her the keys, takes you down nine flights to a swimming pool with a blue
        light at the bottom. The level drops while you watch. "It had a pump and a turbine," she
        says. "My uncle sold them to some sailors." She has the receipts. She has also worked out
        how much water there is in the whole south, and asks you not to look at the figure.
      pl: >-
        Od czterdziestu lat mieszkańcy Woomery pieką chleb na ciepłym kawałku betonu i o nic nie
        pytają. W poniedziałek bochenki się spaliły. Pani Szabo, której matka była tu sprzątaczką i
        zostawiła jej klucze, prowadzi cię dziewięć pięter w dół, do basenu z błękitnym światłem na
        dnie. Wody ubywa w oczach. „Były do tego pompa i turbina” – mówi. „Wuj sprzedał je jakimś
        marynarzom”. Ma kwity. Obliczyła też, ile wody jest na całym południu, i prosi, żeby nie
        patrzeć na wynik.

  - id: doom-hotter
    scene: [woomera, dust]
    text:
      en: >-
        Word comes from Mrs Szabo, on a page from the plant's log that has gone brown at the edges.
        The light in the pool has changed from blue to a colour that she does not care for. The
        handrails are too hot to hold down to the fourth landing, and the town's hens are laying
        them boiled. She has found a dial behind a calendar, whose needle has been round once
        already. She does not wish to hurry anyone, and has underlined that twice.
      pl: >-
        Przychodzi wiadomość od pani Szabo, na zbrązowiałej po brzegach kartce z dziennika ruchu.
        Światło w basenie zmieniło się z błękitnego na takie, które jej się nie podoba. Poręcze
        parzą już od czwartego podestu, a miejscowe kury niosą jajka na twardo. Za kalendarzem
        znalazła zegar, którego wskazówka zdążyła zrobić pełne kółko. Nie chce nikogo poganiać, co
        podkreśla dwa razy.
    do: [advance: doom-heat]

  - id: doom-reservoir
    scene: [township, glare, radio-mast]
    text:
      en: >-
        The six mayors are on the wireless, all at once. Between them they could fill a convoy of
        tankers for Woomera, but only by putting their own people on rations, and a town on rations
        charges a stranger for the air. None of them cares to be the one who decided it. They have
        therefore agreed, with some relief, that it is a technical question, and that you are the
        technicians. The static waits.
      pl: >-
        W radiu odzywa się sześcioro burmistrzów, wszyscy naraz. Wspólnie napełniliby konwój cystern
        dla Woomery, ale musieliby wprowadzić u siebie kartki, a miasto na kartkach liczy obcemu
        nawet za powietrze. Nikt z nich nie chce być tym, kto o tym zdecydował. Ustalili więc, nie
        bez ulgi, że to kwestia techniczna, a od techniki jesteście wy. W eterze trzeszczy
        wyczekująco.
    do:
      - choose:
          - id: ration
            label:
              en: "Send the tankers: Temperature −2, Pond +2, but Australian barters cost 1 more"
              pl: "Niech jadą: Temperatura −2, Basen +2, ale handel w Australii drożeje o 1"
            bot: {worth: 3, when: {has: {fuel: 1}}}
            do: [remember: doom-rationed, {advance: doom-temperature, by: -2}, {advance: doom-pond, by: 2}]
          - id: spare
            label: {en: Leave the cities their water, pl: Zostaw miastom ich wodę}
            bot: {worth: 2}
        party: true

  - id: doom-hottest
    scene: [woomera, fire, matriarch]
    text:
      en: >-
        There is no need for letters now; you can see how things are from anywhere in the south, by
        the cloud. It stands over Woomera like a thumb. Pelicans have started to arrive, assuming a
        lake. Mrs Szabo has moved her desk up to the car park and goes down only to read the gauge,
        in a wet overcoat, at a run. She has sent the children to their aunts. She has also, for the
        first time in forty years, asked the baker to stay to tea.
      pl: >-
        Listy nie są już potrzebne: jak się sprawy mają, widać z całego południa, po chmurze.
        Sterczy nad Woomerą jak kciuk. Zaczęły się zlatywać pelikany, przekonane, że to jezioro.
        Pani Szabo wyniosła biurko na parking i schodzi na dół tylko po odczyt, w mokrym palcie,
        biegiem. Dzieci odesłała do ciotek. A także, pierwszy raz od czterdziestu lat, poprosiła
        piekarza, żeby został na herbacie.
    do: [advance: doom-heat]

  - id: doom-pump
    scene: [market, day, official, machine]
    text:
      en: >-
        The pump is driving a fountain. It is the only fountain for a thousand miles, eleven metres
        high, and the man who owns it, a Mr Belvedere, charges people to stand near it. He is not a
        monster; he sees that a continent comes first. But he has a wedding booked for Saturday. He
        warns you that the seals are leather and must never be let dry, so you will be sharing your
        drinking water with it all the way home. There remains the matter of the bride's deposit,
        and of her brothers.
      pl: >-
        Pompa napędza fontannę. To jedyna fontanna w promieniu tysiąca mil, ma jedenaście metrów, a
        jej właściciel, pan Belvedere, pobiera opłaty za stanie w pobliżu. Nie jest potworem;
        rozumie, że kontynent ma pierwszeństwo. Tyle że na sobotę przyjął wesele. Uprzedza, że
        uszczelki są skórzane i nie mogą wyschnąć, więc przez całą drogę będziesz dzielić się z nimi
        wodą do picia. Pozostaje kwestia zaliczki panny młodej oraz jej braci.
    do:
      - choose:
          - id: refund
            label: {en: Refund the deposit, pl: Zwróć zaliczkę}
            cost: {value: 2}
            bot: {worth: 4}
            do:
              - say:
                  en: He throws in what is left in the basin, and keeps the coins.
                  pl: Dorzuca to, co zostało w misie. Monety zatrzymuje.
              - gain: {water: 3}
          - id: windmill
            label: {en: Rig the fountain to a bicycle, pl: Podłącz fontannę do roweru}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: >-
                        It reaches two metres, with the groom pedalling. You are sent off with full
                        cans.
                      pl: >-
                        Bije na dwa metry, gdy pedałuje pan młody. Na drogę dostajesz pełne
                        kanistry.
                  - gain: {water: 3, xp: 1}
                failure:
                  - say:
                      en: It runs backwards, and what it finds in the drains goes over you.
                      pl: Działa wstecz i oblewa cię tym, co znalazła w kanale.
                  - contamination: 2
          - id: brothers
            label: {en: Explain it to the brothers, pl: Wytłumacz to braciom}
            do:
              - fight:
                  type: human
                  figure: gang
                  health: 3
                  attack: melee
                  dice: [white, white]
                  parley: 2
                  rewards: {water: 2, xp: 1}
                name: {en: The Bride's Brothers, pl: Bracia panny młodej}
                icon: three-friends

  - id: doom-turbine
    scene: [lighthouse, priest, windmill]
    text:
      en: >-
        The turbine stands on end on a headland, where the wind turns it, and a small order of nuns
        has written a prayer on each of its nine hundred blades. Sister Perpetua calculates that it
        has said more of them than the rest of history put together. She has no objection to its
        going round faster in Australia. But it weighs as much as an elephant and is much the same
        shape to load, the path is steep, and the sisters are not allowed to push. They will lend
        you rope, or for a donation, an ox.
      pl: >-
        Turbina stoi sztorcem na cyplu i obraca się na wietrze, a mały zakon wypisał po modlitwie na
        każdej z jej dziewięciuset łopatek. Siostra Perpetua oblicza, że odmówiła ich już więcej niż
        cała reszta dziejów. Nie ma nic przeciwko temu, by w Australii kręciła się szybciej. Ale
        waży tyle co słoń i równie wygodnie się ją ładuje, ścieżka jest stroma, a siostrom reguła
        zabrania pchać. Pożyczą ci linę, a za ofiarę także wołu.
    do:
      - choose:
          - id: ox
            label: {en: "Make a donation, and borrow the ox", pl: Złóż ofiarę i pożycz wołu}
            cost: {value: 2}
            bot: {worth: 4}
            do:
              - say:
                  en: >-
                    The ox has done this before. The sisters bless two cans of water, which does
                    them no harm.
                  pl: >-
                    Wół zna się na rzeczy. Siostry święcą ci dwa kanistry wody, co jej nie szkodzi.
              - gain: {water: 2}
          - id: rope
            label: {en: Lower it down the cliff, pl: Opuść ją z urwiska na linie}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: It comes down praying gently, and settles on your springs like a hen.
                      pl: Zjeżdża, modląc się z cicha, i siada na twoich resorach jak kwoka.
                  - gain: {xp: 2}
                failure:
                  - say:
                      en: It goes down, and you, on the other end, go up.
                      pl: Ona jedzie w dół, a ty, na drugim końcu liny, w górę.
                  - wounds: 2
          - id: roll
            label:
              en: Park at the bottom and let it roll
              pl: Zaparkuj na dole i pozwól jej się stoczyć
            do:
              - say:
                  en: Forty thousand prayers later, it is loaded.
                  pl: Czterdzieści tysięcy zdrowasiek później jest załadowana.
              - damage: 2

  - id: doom-fit-pump
    scene: [reactor, matriarch, machine]
    text:
      en: >-
        The pump goes back onto the same four bolts that Mrs Szabo's uncle took it off, and his
        spanner is still lying beside them. It is a ten-minute job, in a room where the sign
        recommends five. Mrs Szabo stands at the door with an egg timer and a rope tied to your
        belt. When you throw the lever, the pipes cough, knock all the way up the building and begin
        to move the same water round twice, which she regards as the most sensible thing that she
        has ever seen a machine do.
      pl: >-
        Pompa wraca na te same cztery śruby, z których zdjął ją wuj pani Szabo; jego klucz wciąż
        leży obok. Roboty jest na dziesięć minut, w pomieszczeniu, w którym tabliczka zaleca pięć.
        Pani Szabo stoi w drzwiach z minutnikiem i liną przywiązaną do twojego paska. Gdy
        przerzucasz dźwignię, rury kaszlą, stukają aż po dach i zaczynają puszczać tę samą wodę dwa
        razy, co jej zdaniem jest najrozsądniejszą rzeczą, jaką kiedykolwiek zrobiła maszyna.
    do: [{test: tech, difficulty: 2, success: [gain: {xp: 2}], failure: [radiation: 1]}]

  - id: doom-fit-turbine
    scene: [pump-house, blue-glow, crowd]
    text:
      en: >-
        It takes the whole town, on ropes, with the baker calling the stroke. The shaft has to drop
        into its bearings with a hair to spare, and the only place to guide it from is underneath.
        Then Mrs Szabo opens the steam. Nothing happens for so long that someone coughs; then a
        blade goes by, and another, and the writing on them blurs. The floor stops shaking for the
        first time in weeks. Up in the street a traffic light comes on, and a dog stops at it.
      pl: >-
        Potrzeba całego miasteczka przy linach i piekarza, który podaje tempo. Wał musi wejść w
        łożyska z dokładnością do włosa, a naprowadzać go można tylko od spodu. Potem pani Szabo
        puszcza parę. Nic się nie dzieje tak długo, że ktoś chrząka; wreszcie przesuwa się jedna
        łopatka, druga, i napisy na nich się zlewają. Podłoga pierwszy raz od tygodni przestaje
        drżeć. Na ulicy zapala się czerwone światło i jakiś pies przed nim staje.
    do: [{test: tech, difficulty: 2, success: [gain: {xp: 2}], failure: [wounds: 2]}]

  - id: doom-washed-up
    scene: [quay, trader, machine]
    text:
      en: >-
        A carter has come into port with something large under a tarpaulin. He found it a long way
        from anywhere, beside a set of tracks that stopped. Its last keeper had taken the trouble to
        wedge it upright, cover it against the weather and chalk on the side FOR WOOMERA, URGENT,
        and then the first half of another word. The carter wants nothing for bringing it. He will
        not take it any nearer, though, and by the time that anyone hears, more days have boiled
        away.
      pl: >-
        Do portu zjechał woźnica z czymś dużym pod plandeką. Znalazł to daleko od wszystkiego, przy
        śladach, które się urywały. Ktoś zadał sobie trud, by ładunek podeprzeć, okryć przed pogodą
        i napisać na nim kredą DO WOOMERY, PILNE, a potem jeszcze pół słowa. Woźnica nie chce nic za
        fatygę. Bliżej jednak nie podjedzie, a zanim wieść się rozchodzi, wyparowuje kolejnych parę
        dni.
    do: [advance: doom-temperature]
