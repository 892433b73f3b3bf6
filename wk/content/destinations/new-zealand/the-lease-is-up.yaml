destination-card:
  - id: the-lease-is-up
    destination: new-zealand
    name: {en: The Lease Is Up, pl: Koniec dzierżawy}
    icon: bunker
    scene: [fiord, rain, bunker]
    description:
      en: >-
        To the Occupiers, Bunkers 1 to 9, Fiordland. Dear Billionaires: Your lease expired on
        Tuesday, and the land returns to Ngāi Tahu. We trust that you have enjoyed the end of the
        world. Somebody will call for the keys.
      pl: >-
        Do lokatorów bunkrów od 1 do 9, Fiordland. Szanowni Miliarderzy! Dzierżawa wygasła we wtorek
        i ziemia wraca do plemienia Ngāi Tahu. Ufamy, że koniec świata upłynął Państwu przyjemnie.
        Ktoś zgłosi się po klucze.
    flavour:
      en: The premises are to be left as they were found, with the mountain on top.
      pl: Lokal należy zdać w stanie pierwotnym, z górą na wierzchu.
    glance: the-lease-is-up-glance
    choices:
      - id: notice
        label: {en: Serve notice on Number One, pl: Doręcz wypowiedzenie pod jedynkę}
        story: the-lease-is-up-notice
      - id: staff
        label: {en: Try the staff entrance at Number Four, pl: Zapukaj do wejścia dla służby pod czwórką}
        story: the-lease-is-up-staff
      - id: gallery
        label: {en: Dive into the flooded Number Nine, pl: Zanurkuj do zalanej dziewiątki}
        story: the-lease-is-up-gallery
        when:
          either:
            - {deed: the-lease-is-up-plans}
            - {knight: aquatic}
            - {carries: [aqualung, diving-kit, diving-mask]}

deed:
  - id: the-lease-is-up-plans
    name: {en: the plans of the bunkers have been found, pl: znalazły się plany bunkrów}
    scope: place

  - id: the-lease-is-up-thawed
    name: {en: you thawed Mr Vance, pl: pan Vance odtajał dzięki tobie}
    afterword:
      en: >-
        Mr Vance dies at ninety, owning a dog and a good pair of shears. He says that it is the
        first time he has known what he was worth.
      pl: >-
        Pan Vance umiera po dziewięćdziesiątce jako właściciel psa i dobrych nożyc do owiec. Mówi,
        że pierwszy raz wie, ile jest wart.

  - id: the-lease-is-up-marisol
    name: {en: you let Marisol out into the weather, pl: Marisol wyszła dzięki tobie na dwór}
    afterword:
      en: >-
        Marisol gets everything on her list but snow. She is in no hurry; she likes having one left.
      pl: >-
        Marisol odhacza z listy wszystko prócz śniegu. Nie spieszy się. Lubi mieć coś przed sobą.

special:
  - id: pounamu-adze
    number: 31
    name: {en: Pounamu Adze, pl: Ciosła z pounamu}
    icon: stone-axe
    abilities:
      - {dice: [blue], when: {skill: blades}}
      - on: arrival
        do: [patch: 1]
    flavour:
      en: It has built thirty canoes and ended two arguments. You are only looking after it.
      pl: Zbudowała trzydzieści łodzi i zakończyła dwa spory. Masz ją tylko na przechowanie.

story:
  - id: the-lease-is-up-glance
    scene: [matriarch, sentry]
    text:
      en: >-
        The fiord is a mile deep in silence, with waterfalls. Then a buoy lights up and tells you,
        in a warm voice, that you are not on the guest list, and a lawn on the cliff slides back to
        show a gun. On a rock well out of its reach, an old woman in gumboots is eating a sandwich.
        This is Hinewai Parata, the landlord's agent. "It does that," she calls. "You can come round
        by the shallows. Or if you fancy a shot, the little hut underneath is the site office, and
        I've wanted to get in there for years."
      pl: >-
        Fiord jest pełen ciszy i wodospadów. Nagle zapala się boja i ciepłym głosem informuje, że
        nie ma cię na liście gości, a trawnik na urwisku odsuwa się i odsłania działko. Na skale
        poza jego zasięgiem starsza kobieta w kaloszach je kanapkę. To Hinewai Parata,
        pełnomocniczka właścicieli gruntu. „Ono tak ma” – woła. „Możesz opłynąć płycizną. A jeśli
        masz ochotę strzelić, to ta budka pod spodem jest biurem budowy i od lat chcę tam zajrzeć”.
    do:
      - choose:
          - id: shoot
            label: {en: Shoot out the gun's eye, pl: Przestrzel działku oko}
            do:
              - test: guns
                difficulty: 2
                success:
                  - say:
                      en: >-
                        The gun droops and thanks you for your feedback. In the hut are plans of all
                        nine bunkers, drains included. Hinewai gives you the other half of the
                        sandwich.
                      pl: >-
                        Działko opada i dziękuje za podzielenie się opinią. W budce leżą plany
                        wszystkich dziewięciu bunkrów, razem z kanalizacją. Hinewai oddaje ci pół
                        kanapki.
                  - remember: the-lease-is-up-plans
                  - heal: 1
                failure:
                  - say:
                      en: >-
                        It was very expensive, and it still works. "Nearly," says Hinewai, as you
                        drift past her rock with daylight coming through the bow.
                      pl: >-
                        Było bardzo drogie i nadal działa. „Prawie” – mówi Hinewai, gdy dryfujesz
                        obok jej skały z dziobem, przez który widać niebo.
                  - breach: 1
          - id: shallows
            label: {en: Go round by the shallows, pl: Opłyń płycizną}
            do:
              - say:
                  en: >-
                    You wade the ship in on a line, under a waterfall, through the sandflies. The
                    billionaires spent fortunes on defence and never came up with anything as good.
                  pl: >-
                    Holujesz statek na linie, pod wodospadem, przez chmurę meszek. Miliarderzy
                    wydali na obronę fortuny i niczego równie dobrego nie wymyślili.
              - gain: {water: 1}
              - wounds: 1

  - id: the-lease-is-up-notice
    scene: [vault, lamplight, robot]
    text:
      en: >-
        NOTICE TO QUIT. To Mr Vance, Bunker 1. Under section 4, this notice takes effect when placed
        in the tenant's hand.

        "Six hundred stairs," says Hinewai. "Not with my knees."

        At the bronze door the Concierge, seven feet of walnut veneer with a bacon slicer for one
        arm, presents a card. Mr Vance thanks you for calling, and regrets that he is in a meeting
        until the markets recover.

        You can see him through the glass, frozen solid in a tank. One hand is sticking up.
      pl: >-
        WYPOWIEDZENIE NAJMU. Pan Vance, bunkier nr 1. Zgodnie z paragrafem 4 pismo wywołuje skutek z
        chwilą włożenia najemcy do ręki.

        „Sześćset stopni” – mówi Hinewai. „Nie na moje kolana”.

        Przed drzwiami z brązu Konsjerż, dwa metry orzechowego forniru z krajalnicą zamiast
        ramienia, podaje ci bilecik. Pan Vance dziękuje za wizytę i z żalem zawiadamia, że jest na
        spotkaniu, dopóki giełda się nie odbije.

        Widać go przez szybę, zamrożonego na kość w zbiorniku. Jedna dłoń wystaje.
    do:
      - fight:
          type: machine
          figure: robot
          health: 4
          attack: melee
          dice: [red, white, white]
          rewards: {xp: 2}
          defeated: [story: the-lease-is-up-tenant]
          survives:
            - say:
                en: >-
                  You are shown out, up all six hundred stairs, by the collar. At the top it brushes
                  you down and presents a gift bag. Hinewai says she will try again next Tuesday.
                pl: >-
                  Konsjerż odprowadza cię za kołnierz przez wszystkie sześćset stopni. Na górze
                  otrzepuje ci ubranie i wręcza torebkę z upominkiem. Hinewai spróbuje znowu w
                  przyszły wtorek.
            - gain: {meds: 1}
        name: {en: The Concierge, pl: Konsjerż}
        icon: vintage-robot

  - id: the-lease-is-up-tenant
    scene: [vault, blue-glow, machine]
    text:
      en: >-
        You wedge the notice between two frosty fingers. That is that, in law; the fittings go to
        the bailiff. The best of the fittings is a little reactor no bigger than a beer keg, worth a
        tankerload of diesel to anyone up top. It is also the only thing keeping Mr Vance at minus a
        hundred and ninety. "Up to you," says Hinewai, over the intercom. "We've a woolshed he could
        start in, if you thaw him properly. Or he can stay as he is, only warmer."
      pl: >-
        Wtykasz pismo między dwa oszronione palce. W świetle prawa to wszystko; wyposażenie przypada
        komornikowi. Najlepszą częścią wyposażenia jest reaktorek wielkości beczki piwa, za który na
        górze dadzą cysternę ropy. Tylko on utrzymuje też pana Vance'a w temperaturze minus stu
        dziewięćdziesięciu stopni. „Twoja sprawa” – mówi Hinewai przez domofon. „Jeśli go porządnie
        rozmrozisz, znajdzie się dla niego robota przy strzyży. Albo niech zostanie, jak jest, tylko
        cieplejszy”.
    do:
      - choose:
          - id: thaw
            label: {en: Spend its last charge thawing him, pl: Zużyj resztę mocy na rozmrażanie}
            do:
              - say:
                  en: >-
                    He wakes, asks who is in charge and offers you shares. You take his medicine
                    cabinet. By spring, you hear, he is a fair hand with the dags.
                  pl: >-
                    Budzi się, pyta, kto tu rządzi, i proponuje ci udziały. Bierzesz apteczkę. Do
                    wiosny, jak słyszysz, całkiem nieźle radzi sobie z owczymi zadami.
              - remember: the-lease-is-up-thawed
              - gain: {meds: 3, xp: 1}
          - id: unplug
            label: {en: Take the reactor, pl: Zabierz reaktor}
            do:
              - say:
                  en: >-
                    It is warm against your back all the way up. Behind you something begins to
                    drip. Hinewai pays what she promised, and does not offer you a sandwich.
                  pl: >-
                    Przez całą drogę na górę grzeje cię w plecy. Za tobą coś zaczyna kapać. Hinewai
                    płaci, ile obiecała, ale kanapką już nie częstuje.
              - gain: {fuel: 4, any: 2}
              - radiation: 1

  - id: the-lease-is-up-staff
    scene: [parlour, official]
    text:
      en: >-
        A paper comes through the hatch, on a tray.

        Minutes of the Staff of Number Four. 1. The owners are still dead. 2. Agreed not to tell the
        house, which opens the larder only while it believes them at home. 3. Rota for running baths
        and being rude over the bell: as for the last three generations. 4. Motion to leave:
        carried, again. 5. Noted that the door needs Sir's say-so, and that none of us can do the
        voice.

        "I've never seen weather," whispers Marisol, the housekeeper. "I've got a list."
      pl: >-
        Przez okienko wysuwa się taca z kartką.

        Protokół z zebrania służby bunkra nr 4. 1. Właściciele nadal nie żyją. 2. Uchwalono nie
        mówić o tym domowi, który otwiera spiżarnię tylko wtedy, gdy wierzy, że państwo są u siebie.
        3. Dyżury przy szykowaniu kąpieli i wydzwanianiu z pretensjami: jak od trzech pokoleń. 4.
        Wniosek, żeby wyjść: ponownie przyjęty. 5. Odnotowano, że drzwi słuchają tylko jaśnie pana,
        a nikt z nas nie umie zrobić tego głosu.

        „Nigdy nie widziałam pogody” – szepcze Marisol, gospodyni. „Mam całą listę”.
    do:
      - choose:
          - id: voice
            label: {en: Do the voice, pl: Zrób ten głos}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: >-
                        You speak as though nothing had ever been your fault. Every lock opens. Two
                        dozen people walk out into the drizzle; Marisol ticks it off, then gives you
                        the larder key and the architect's drawings.
                      pl: >-
                        Mówisz tak, jakby nic nigdy nie było twoją winą. Puszczają wszystkie zamki.
                        Dwa tuziny ludzi wychodzą na mżawkę; Marisol odhacza ją na liście i oddaje
                        ci klucz do spiżarni oraz rysunki architekta.
                  - remember: the-lease-is-up-marisol
                  - gain: {any: 4, xp: 2}
                  - remember: the-lease-is-up-plans
                failure:
                  - say:
                      en: >-
                        You say "please". The house knows at once, and seals the porch with you in
                        it. It takes the staff days to dig you out with spoons, though they do now
                        have a tunnel.
                      pl: >-
                        Mówisz „proszę”. Dom od razu wie, że to nie pan, i zatrzaskuje cię w sieni.
                        Służba odkopuje cię łyżkami przez kilka dni, ale przynajmniej ma teraz
                        tunel.
                  - remember: the-lease-is-up-marisol
                  - gain: {xp: 1, any: 2}
                  - lost
          - id: wiring
            label:
              en: Break the news through the fuse box
              pl: Przekaż wieść przez skrzynkę z bezpiecznikami
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: >-
                        The house is silent for a while. It says it had wondered. Then it opens the
                        doors, the garage and the gun room, and asks if someone might leave a light
                        on.
                      pl: >-
                        Dom przez chwilę milczy. Mówi, że się domyślał. Potem otwiera drzwi, garaż
                        i zbrojownię i pyta, czy ktoś mógłby zostawić zapalone światło.
                  - remember: the-lease-is-up-marisol
                  - draw-gear: 1
                    working: true
                  - gain: {ammo: 2, xp: 1}
                  - repair: 2
                failure:
                  - say:
                      en: >-
                        The house takes it badly, and you are holding two of its wires at the time.
                        Marisol passes a bandage through the hatch, on a tray. You describe hail for
                        her.
                      pl: >-
                        Dom źle to znosi, a ty akurat trzymasz dwa jego przewody. Marisol podaje ci
                        przez okienko bandaż, na tacy. W zamian opowiadasz jej o gradzie.
                  - gain: {meds: 1}
                  - wounds: 2

  - id: the-lease-is-up-gallery
    scene: [underwater, crates]
    aquatic: true
    text:
      en: >-
        INVENTORY ON VACATING, Bunker 9 (built below the waterline, for the view). Access: by the
        pool drain. Paintings: snails. Near end of gallery: wall safe, ajar; the contractor may keep
        the contents. Far end, beyond a prudent breath: Lot 40, adze, greenstone, maker unknown. Not
        to be kept.

        Hinewai has been over the last line with her thumb so often that it has nearly gone.

        "His name was Rewi," she says, "and he had a bad back."

        You go in. A long way down the green dark, something catches the light and keeps it.
      pl: >-
        PROTOKÓŁ ZDAWCZO-ODBIORCZY, bunkier nr 9 (dla widoku zbudowany poniżej lustra wody).
        Wejście: odpływem basenu. Obrazy: ślimaki. Bliższy koniec galerii: sejf, uchylony; zawartość
        przypada wykonawcy. Dalszy koniec, poza zasięgiem rozsądnego oddechu: pozycja 40, ciosła,
        nefryt, twórca nieznany. Podlega zwrotowi.

        Ostatnią linijkę Hinewai tyle razy gładziła kciukiem, że prawie jej nie widać.

        „Nazywał się Rewi” – mówi – „i bolały go plecy”.

        Wpływasz. Daleko w zielonym mroku coś łapie światło i go nie oddaje.
    do:
      - choose:
          - id: adze
            label: {en: Swim for Lot 40, pl: Płyń po pozycję 40}
            do:
              - test: survival
                difficulty: 2
                success: [story: the-lease-is-up-homecoming]
                failure:
                  - say:
                      en: >-
                        You get a hand on the case and your lungs resign. You come to on the rocks,
                        being knelt on. "It's waited this long," says Hinewai, and wraps you in her
                        coat.
                      pl: >-
                        Dotykasz gabloty i wtedy płuca składają wymówienie. Przytomniejesz na
                        skałach, z czyimś kolanem na piersi. „Tyle czekała, to jeszcze poczeka” –
                        mówi Hinewai i okrywa cię swoją kurtką.
                  - gain: {xp: 1}
                  - wounds: 2
          - id: safe
            label: {en: Settle for the safe, pl: Poprzestań na sejfie}
            do:
              - say:
                  en: >-
                    Under the gold, which you tip out, are a few things of value. Hinewai looks at
                    what is in your hands, says that it's a good haul, and puts the catalogue away.
                  pl: >-
                    Pod złotem, które wysypujesz, leży parę wartościowych rzeczy. Hinewai patrzy, co
                    masz w rękach, mówi, że ładny połów, i chowa katalog.
              - draw-gear: 1
                working: true
                aquatic: true
              - gain: {meds: 1}

  - id: the-lease-is-up-homecoming
    scene: [fiord, dawn, matriarch, crowd]
    text:
      en: >-
        She does not take it from you at once. First she calls to it, a long high call that goes up
        the fiord and comes back, and people walk down out of the bush with leaves in their hair. It
        is wept over, spoken to and told who has died. This lasts until morning and involves a great
        deal of crayfish. Then Hinewai puts it back in your hands. "It's been in a box for a
        century. It needs work and sea air. Bring it home when you're dead, or have somebody drop it
        off."
      pl: >-
        Nie odbiera ci jej od razu. Najpierw ją przyzywa, długim, wysokim wołaniem, które leci w
        głąb fiordu i wraca, a z lasu schodzą ludzie z liśćmi we włosach. Płaczą nad ciosłą,
        przemawiają do niej, opowiadają jej, kto umarł. Trwa to do rana i wymaga mnóstwa langust.
        Potem Hinewai wkłada ci ją z powrotem w ręce. „Sto lat leżała w pudełku. Trzeba jej roboty i
        morskiego powietrza. Odwieziesz, jak umrzesz, albo przez kogoś podasz”.
    do:
      - take-special: pounamu-adze
      - gain: {xp: 1}
      - heal: 2
