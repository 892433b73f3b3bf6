encounter:
  - id: melbourne-connie
    city: melbourne
    name: {en: "Connie Tran, ticket inspector", pl: "Connie Tran, kontrolerka biletów"}
    icon: ticket
    scene: [melbourne, constable, bus]
    flavour:
      en: No ticket has been printed for fifty years. She has never let that stop her.
      pl: Od pięćdziesięciu lat nie wydrukowano biletu. Nigdy jej to nie przeszkadzało.
    text:
      en: >-
        The last tram is pulled by volunteers, and people leave things on it. Whatever you find is
        yours, so long as you are off before Connie gets to you. She starts at the front. She has a
        bad hip and an unbroken record.

        Under the back seat, already, you can see a parcel.
      pl: >-
        Ostatni tramwaj ciągną ochotnicy, a ludzie zostawiają w nim różne rzeczy. Co znajdziesz, to
        twoje, byle wysiąść, zanim dojdzie do ciebie Connie. Zaczyna od przodu. Ma chore biodro, ale
        nikt jej jeszcze nie uciekł.

        Pod tylnym siedzeniem już widać jakąś paczkę.
    do:
      - choose:
          - id: ride
            label: {en: Ride one stop, pl: Przejedź jeden przystanek}
            do:
              - roll:
                  - up-to: 1
                    do:
                      - say:
                          en: She has started from the back today.
                          pl: Dziś zaczęła od tyłu.
                      - lose: {any: 1}
                  - up-to: 8
                    do:
                      - gain: {any: 1}
                      - story: melbourne-connie-second
          - id: pull
            label: {en: Join the volunteers on the rope, pl: Stań z ochotnikami przy linie}
            do:
              - say:
                  en: They know everything, and are glad of someone new to tell.
                  pl: Wiedzą wszystko i cieszą się, że mają komu opowiedzieć.
              - rumour: 1

  - id: melbourne-quorum
    city: melbourne
    name: {en: "Ms Adeyemi, of the Drains Subcommittee", pl: Pani Adeyemi z podkomisji do spraw rynsztoków}
    icon: vote
    scene: [melbourne, official, crowd]
    flavour:
      en: They have been one short of a quorum since autumn, and she is blocking the lane.
      pl: Od jesieni brakuje im jednej osoby do kworum, a ona zastawia sobą zaułek.
    text:
      en: >-
        "You're a resident. You're standing here, aren't you? Item one: the storm drain. It can go
        under the brewery, or under the flats."

        The vote is four all. The brewer has a drum of spirit beside his chair, and his hand resting
        on it. The woman from the flats has brought a child with a cough, and nothing else.
      pl: >-
        „Mieszkasz tu. Przecież tu stoisz. Punkt pierwszy: kanał burzowy. Może odwadniać browar albo
        czynszówki”.

        Jest cztery do czterech. Piwowar postawił przy krześle beczkę spirytusu i trzyma na niej
        rękę. Kobieta z czynszówek przyprowadziła kaszlące dziecko i nic poza tym.
    do:
      - choose:
          - id: brewery
            label: {en: Vote to drain the brewery, pl: Głosuj za browarem}
            do:
              - say:
                  en: Carried. On your way out, something is emptied from a third-floor window.
                  pl: Przeszło. Kiedy wychodzisz, ktoś opróżnia coś z okna na trzecim piętrze.
              - gain: {fuel: 2}
              - contamination: 1
          - id: amend
            label: {en: Move that the drain be bent, pl: Wnieś o wygięcie kanału}
            do:
              - test: negotiation
                difficulty: 3
                success:
                  - say:
                      en: >-
                        Nobody has ever had an amendment through. They ask you to sign the minutes,
                        and their hats.
                      pl: >-
                        Jeszcze nikomu nie przeszła poprawka. Proszą o podpis na protokole i na
                        kapeluszach.
                  - gain: {fuel: 1, xp: 1}
                failure:
                  - say:
                      en: >-
                        Referred to a working party. You are the working party. The shovel is in the
                        hall.
                      pl: >-
                        Skierowano do grupy roboczej. Grupa robocza to ty. Łopata stoi w sieni.
                  - wounds: 1
          - id: flats
            label: {en: Vote to drain the flats, pl: Głosuj za czynszówkami}
            do:
              - say:
                  en: >-
                    Carried. She has nothing to give you but what has been coming through her
                    ceiling, boiled.
                  pl: >-
                    Przeszło. Kobieta może ci dać tylko to, co ciekło jej z sufitu. Przegotowane.
              - gain: {water: 1}

  - id: melbourne-len
    city: melbourne
    name: {en: "Uncle Len, eel man", pl: "Wuj Len, od węgorzy"}
    icon: fishing-net
    scene: [melbourne, fog, fisher]
    flavour:
      en: Elizabeth Street is a creek again. He always said that it was.
      pl: Elizabeth Street znów jest potokiem. Zawsze to powtarzał.
    text:
      en: >-
        "They put a road on it, and every big rain it came up through the road, and they'd say, what
        a freak event." He is Wurundjeri, and sets his traps where his people always did, which is
        now outside a shoe shop. "Got one stuck down the station steps. I'm too old and you're too
        clean. Or hold the bag."
      pl: >-
        „Położyli na nim ulicę, a on po każdej ulewie wyłaził przez asfalt, a oni na to: co za
        anomalia”. Jest z ludu Wurundjeri i stawia więcierze tam, gdzie stawiali je jego przodkowie,
        czyli obecnie przed obuwniczym. „Jeden mi utknął na schodach do metra. Ja jestem za stary, a
        na tobie za mało błota. Albo potrzymaj worek”.
    do:
      - choose:
          - id: dive
            label: {en: Go down the station steps, pl: Zejdź po schodach do metra}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: >-
                        The trap was caught on something, and you bring up both. He only wants the
                        trap.
                      pl: >-
                        Więcierz o coś zahaczył, więc wyciągasz jedno i drugie. Jemu zależy tylko na
                        więcierzu.
                  - gain: {gear: 1}
                failure:
                  - say:
                      en: You find the gap that everyone was told to mind.
                      pl: Znajdujesz odstęp między pociągiem a peronem.
                  - wounds: 1
          - id: bag
            label: {en: Hold the bag, pl: Potrzymaj worek}
            do:
              - say:
                  en: >-
                    He smokes one for you in a phone box, and tells you the street's real name.
                  pl: >-
                    Wędzi ci jednego w budce telefonicznej i mówi, jak ta ulica nazywa się naprawdę.
              - heal: 2

  - id: melbourne-lascelles
    city: melbourne
    name: {en: "Mr Lascelles, collector", pl: "Pan Lascelles, kolekcjoner"}
    icon: bird-cage
    scene: [melbourne, night, gunman]
    when: {deed: [officially-extinct-fooled, officially-extinct-sold, officially-extinct-snare]}
    flavour:
      en: He is lecturing tonight on the Tasmanian tiger, and has sent you a ticket.
      pl: Wygłasza dziś odczyt o wilku workowatym i przysłał ci bilet.
    text:
      en: >-
        The Royal Society has wrung out its carpet for the occasion. On the platform are a jug, a
        pointer and a cage with a cloth over it. Mr Lascelles catches your sleeve in the wings. He
        has not been sleeping.

        "You were there," he says. "They'll believe you. Just tell them what it is."
      pl: >-
        Towarzystwo Królewskie wyżęło na tę okazję dywan. Na podium czekają dzbanek, wskaźnik i
        klatka pod suknem. Pan Lascelles łapie cię w kulisach za rękaw. Widać, że nie sypia.

        „Znasz tamte strony” – mówi. „Tobie uwierzą. Powiedz im tylko, co to jest”.
    do:
      - choose:
          - id: wombat
            label: {en: Swear that the wombat is a tiger, pl: "Przysięgnij, że wombat to wilk workowaty"}
            when: {deed: officially-extinct-fooled}
            secret: true
            do:
              - say:
                  en: >-
                    He has painted the stripes on himself, where he felt that they had faded. The
                    Society rises. You get half of the medal, in kind.
                  pl: >-
                    Pręgi domalował sam, tam gdzie jego zdaniem wyblakły. Towarzystwo wstaje
                    z miejsc. Dostajesz połowę medalu, w naturze.
              - gain: {any: 2}
          - id: free
            label: {en: Lean on the catch of the cage, pl: Oprzyj się o zasuwkę klatki}
            when: {deed: officially-extinct-sold}
            secret: true
            do:
              - say:
                  en: >-
                    It is the pup from under the table. She has stopped eating. She goes through
                    your hand, the front row and a window, in the direction of the docks.
                  pl: >-
                    To szczenię spod stołu. Przestało jeść. Przebija się przez twoją dłoń, pierwszy
                    rząd i okno, w kierunku portu.
              - wounds: 2
              - gain: {xp: 1}
              - forget: officially-extinct-sold
          - id: dog
            label: {en: Give a professional opinion, pl: Wydaj fachową opinię}
            when: {deed: officially-extinct-snare}
            secret: true
            do:
              - say:
                  en: >-
                    You say that you have assisted at surgery on one of these, and it is a dog.
                    Uproar. At the stage door a stranger in a wet Strahan hat hands you a box, and
                    has never seen you.
                  pl: >-
                    Mówisz, że znasz takie ze stołu operacyjnego i że to pies. Wrzawa. Przy tylnym
                    wyjściu nieznajomy w mokrym kapeluszu ze Strahan wręcza ci pudełko. Nigdy cię
                    nie widział.
              - gain: {meds: 2}
          - id: oblige
            label: {en: Say whatever he likes, pl: "Powiedz, co tylko zechce"}
            do:
              - say:
                  en: >-
                    He pays by the adjective. Two men in the second row are already asking about
                    boats.
                  pl: >-
                    Płaci od przymiotnika. Dwóch panów z drugiego rzędu już pyta o statki.
              - gain: {ammo: 1}

  - id: melbourne-bao
    city: melbourne
    name: {en: "Sister Bao, of the Station Pier mission", pl: Siostra Bao z misji na molo}
    icon: nun-face
    scene: [melbourne, medic]
    when:
      deed:
        - the-horizontal-jumped
        - the-horizontal-cutter
        - muttonbird-season-hand
        - muttonbird-season-bosun
        - permanent-collection-jar
    flavour:
      en: She meets every boat from Tasmania, and your name has come up.
      pl: Wychodzi po każdy statek z Tasmanii i obiło jej się o uszy twoje imię.
    text:
      en: >-
        Forty beds, one stove, no gas since June. Sister Bao has applied to the Heating Committee,
        the Committee for Piers and God, and has had an acknowledgement from one of them.

        "They come off the boat and they talk," she says, walking fast. "So I know what you did, and
        what you've got. This way."
      pl: >-
        Czterdzieści łóżek, jeden piec, od czerwca bez gazu. Siostra Bao pisała do komisji
        ciepłowniczej, do komisji do spraw mola i do Pana Boga. Z jednego z tych miejsc dostała
        potwierdzenie odbioru.

        „Schodzą ze statku i gadają” – mówi, nie zwalniając kroku. „Więc wiem, co masz na sumieniu
        i co w bagażu. Tędy”.
    do:
      - choose:
          - id: lachie
            label: {en: Build Lachie a leg, pl: Zrób Lachiemu nogę}
            when: {deed: the-horizontal-jumped}
            secret: true
            do:
              - say:
                  en: >-
                    It takes a strut from your own suspension. He says that it wasn't your fault,
                    having been told to. Then he finds out that it bounces.
                  pl: >-
                    Idzie na to amortyzator z twojego zawieszenia. Chłopiec mówi, tak jak mu kazano,
                    że to nie twoja wina. Potem odkrywa, że noga sprężynuje.
              - damage: 2
              - gain: {xp: 1}
              - forget: the-horizontal-jumped
          - id: wood
            label: {en: Split her firewood as Bev taught you, pl: Porąb jej drewno sposobem Bev}
            when: {deed: the-horizontal-cutter}
            secret: true
            do:
              - say:
                  en: >-
                    You lay a palm on each pile of the old pier, and it more or less falls apart.
                    She pays from the poor box, on the ground that you qualify.
                  pl: >-
                    Przykładasz dłoń do każdego pala ze starego mola, a ten właściwie sam się
                    rozpada. Siostra płaci ze skarbonki dla ubogich, bo się kwalifikujesz.
              - gain: {any: 2}
          - id: jai
            label: {en: Take Jai round the bookstalls, pl: Oprowadź Jaia po straganach z książkami}
            when: {deed: muttonbird-season-hand}
            secret: true
            do:
              - say:
                  en: >-
                    He has come over with the oil. At the ninth stall, holding up a table, is the
                    other half. He reads it standing in the rain, says "Oh, it goes back TOGETHER,"
                    and starts on your engine.
                  pl: >-
                    Przypłynął z olejem. Na dziewiątym straganie, pod nogą stołu, leży druga połowa.
                    Czyta ją na deszczu, mówi: „Aha, to się potem SKŁADA” i bierze się do twojego
                    silnika.
              - repair: 2
              - gain: {fuel: 1}
          - id: bosun
            label: {en: Look in on the bosun, pl: Zajrzyj do bosmana}
            when: {deed: muttonbird-season-bosun}
            secret: true
            do:
              - say:
                  en: >-
                    He is waiting for a ship, and goes over the ones on the quay with his thumb. He
                    has been saving you his rum, and the cat his bacon rind.
                  pl: >-
                    Czeka na zaokrętowanie, a tymczasem sprawdza kciukiem wszystko, co stoi przy
                    kei. Dla ciebie odkładał rum, dla kotki skórki z boczku.
              - patch: 1
              - gain: {meds: 1}
          - id: jar
            label: {en: Give her a spoonful of Mother, pl: Daj jej łyżkę zaczynu Matki}
            when: {deed: permanent-collection-jar}
            secret: true
            do:
              - say:
                  en: >-
                    A bathtub, a hose, the kitchen scraps. At two o'clock the stove lights. Sister
                    Bao withdraws all three applications and bottles you the surplus.
                  pl: >-
                    Wanna, wąż, obierki z kuchni. O drugiej piec się zapala. Siostra Bao wycofuje
                    wszystkie trzy podania, a nadwyżkę daje ci w butli.
              - gain: {fuel: 2}
          - id: soup
            label: {en: Say that you only came for the soup, pl: "Powiedz, że chodziło tylko o zupę"}
            do:
              - say:
                  en: It is cold. She stands over you until it is gone.
                  pl: Jest zimna. Siostra stoi nad tobą, aż zjesz do końca.
              - heal: 1

  - id: melbourne-marisol
    city: melbourne
    name: {en: "Marisol, forecaster", pl: "Marisol, synoptyczka"}
    icon: umbrella
    scene: [melbourne, storm, traveller]
    when: {deed: the-lease-is-up-marisol}
    flavour:
      en: She asked where they had the most weather.
      pl: Spytała, gdzie mają najwięcej pogody.
    text:
      en: >-
        She is on the station roof, soaked and sunburnt. "Eleven kinds," she shouts, "since
        breakfast! And they complain!" After a life spent guessing what the people upstairs would
        want next, she finds the sky quite easy. The ships have started paying her.
      pl: >-
        Stoi na dachu dworca, przemoczona i spalona słońcem. „Jedenaście rodzajów” – krzyczy – „od
        śniadania! A oni narzekają!” Całe życie zgadywała, czego zaraz zażyczą sobie państwo z góry,
        więc niebo wydaje jej się łatwe. Statki zaczęły jej płacić.
    do:
      - choose:
          - id: sea
            label: {en: Ask what the sea will want next, pl: "Spytaj, czego zażyczy sobie morze"}
            do:
              - say:
                  en: She tells you, and packs you a little something for it, in a napkin.
                  pl: Mówi ci, a na tę okoliczność pakuje małe co nieco w serwetkę.
              - peek: sea
              - gain: {meds: 1}
          - id: rain
            label: {en: Ask where to put a bucket, pl: "Spytaj, gdzie postawić wiadro"}
            do:
              - say:
                  en: '"Bit to the left. Now."'
                  pl: „Trochę w lewo. Teraz”.
              - gain: {water: 3}

  - id: melbourne-garbo
    city: melbourne
    name: {en: "Wal Kosta, garbo", pl: "Wal Kosta, śmieciarz"}
    icon: trash-can
    scene: [melbourne, dawn, mechanic, tow-truck]
    when: {deed: [the-sorting-mixed, the-sorting-waste]}
    flavour:
      en: >-
        He has the last garbage truck in the world, and an address that he has never got round to.
      pl: >-
        Ma ostatnią śmieciarkę na świecie i jeden adres, do którego jakoś nie dojechał.
    text:
      en: >-
        It is white, and it shines, and when it reverses it sings one note. You find that you have
        taken off your hat.

        "It's on Dad's old run sheet," says Wal. "Airfield, Thursdays. Bit of a way, but I've been
        saving diesel for the barge. You've been there. Have they got much to go?"
      pl: >-
        Jest biała, lśni, a kiedy cofa, śpiewa na jednej nucie. Ręka sama zdejmuje ci czapkę.

        „Mam to w starej rozpisce taty” – mówi Wal. „Lotnisko, czwartki. Kawałek drogi, ale odkładam
        ropę na barkę. Znasz to miejsce. Dużo tam mają do zabrania?”
    do:
      - choose:
          - id: soon
            label: {en: Tell him to give it a fortnight, pl: "Powiedz, żeby dał im dwa tygodnie"}
            when: {deed: the-sorting-mixed}
            secret: true
            do:
              - say:
                  en: >-
                    "Not sorted yet? Well, I can't take it if it's not sorted." He is rather
                    relieved, and the diesel won't keep.
                  pl: >-
                    „Jeszcze nieposegregowane? No to nie mogę zabrać”. Wyraźnie mu ulżyło, a ropa
                    i tak by się zestarzała.
              - gain: {fuel: 2}
          - id: all
            label: {en: Tell him what they think he is, pl: "Powiedz mu, za kogo go tam mają"}
            do:
              - say:
                  en: >-
                    He sits down on the step. "Made into something new," he says. "We only ever took
                    it to another hole." He asks you to stay a bit.
                  pl: >-
                    Siada na stopniu. „Przerobieni na coś nowego” – powtarza. „Myśmy to tylko wozili
                    do innej dziury”. Prosi, żeby chwilę z nim posiedzieć.
              - gain: {xp: 1}

story:
  - id: melbourne-connie-second
    scene: [melbourne, constable, bus]
    text:
      en: >-
        Ding. She is halfway down, and has just finished with a nun. In the luggage rack, three
        seats towards her, lies somebody's shopping.
      pl: >-
        Dzyń. Jest w połowie wagonu i właśnie skończyła z zakonnicą. Na półce, trzy siedzenia bliżej
        niej, leżą czyjeś zakupy.
    do:
      - choose:
          - id: stay
            label: {en: Stay on for another, pl: Jedź przystanek dalej}
            do:
              - roll:
                  - up-to: 3
                    do:
                      - say:
                          en: '"Tickets," says a voice, with love.'
                          pl: „Bileciki” – mówi ktoś z czułością.
                      - lose: {any: 2}
                  - up-to: 8
                    do:
                      - gain: {any: 1}
                      - story: melbourne-connie-third
          - id: alight
            label: {en: Get off here, pl: Wysiądź tutaj}

  - id: melbourne-connie-third
    scene: [melbourne, constable, bus]
    text:
      en: >-
        Ding. You can smell her cough drops. There is one passenger left between you, and he is
        sitting on a toolbag that is plainly not his.
      pl: >-
        Dzyń. Czuć już jej cukierki na kaszel. Dzieli was jeden pasażer, a siedzi na torbie
        z narzędziami, która wyraźnie nie jest jego.
    do:
      - choose:
          - id: stay
            label: {en: Stay on to the terminus, pl: Jedź do pętli}
            do:
              - roll:
                  - up-to: 5
                    do:
                      - say:
                          en: He has a ticket. It was his grandfather's. She turns to you.
                          pl: On ma bilet. Po dziadku. Connie odwraca się do ciebie.
                      - lose: {any: 2}
                  - up-to: 8
                    do:
                      - say:
                          en: >-
                            He makes a run for it, and she goes after him like a glacier. The bag is
                            yours.
                          pl: >-
                            Rzuca się do ucieczki, a ona rusza za nim jak lodowiec. Torba jest
                            twoja.
                      - draw-gear: 1
                        working: true
          - id: alight
            label: {en: Jump for it, pl: Wyskakuj}
