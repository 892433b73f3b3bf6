destination-card:
  - id: the-river-sues
    destination: new-zealand
    name: {en: The River Sues, pl: Rzeka wnosi pozew}
    icon: river
    scene: [new-zealand, rain, official]
    description:
      en: >-
        The Whanganui has been a person in law since before the Scourge. The New Commonwealth has
        dammed it to smelt armour plate, so the river is taking the government to court. The case
        needs someone who is nobody's cousin.
      pl: >-
        Whanganui ma osobowość prawną jeszcze sprzed Dopustu. Nowa Wspólnota przegrodziła ją tamą,
        żeby wytapiać pancerze, więc rzeka pozwała rząd. Do procesu potrzeba kogoś, kto nie jest
        niczyim kuzynem.
    flavour: {en: The plaintiff is asked not to rise., pl: Powódka proszona jest o niewstawanie.}
    glance: the-river-sues-glance
    choices:
      - id: witness
        label: {en: Give evidence as an expert, pl: Zeznawaj w charakterze eksperta}
        story: the-river-sues-witness
      - id: eels
        label: {en: Carry the eels over the dam, pl: Przenieś węgorze przez tamę}
        story: the-river-sues-eels
      - id: sluice
        label: {en: Settle out of court, pl: Załatw sprawę pozasądowo}
        story: the-river-sues-sluice
        when:
          either:
            - {deed: the-river-sues-introduced}
            - {knight: aquatic}
            - {carries: [aqualung, diving-suit, life-jacket]}

deed:
  - id: the-river-sues-introduced
    name: {en: the river knows your name, pl: rzeka zna twoje imię}

story:
  - id: the-river-sues-glance
    scene: [fiord, glare, judge]
    text:
      en: >-
        The chart shows a river mouth a quarter of a mile wide. You find a quarter of a mile of mud,
        with a dribble down the middle, and run aground on it. A man in a barrister's gown and rugby
        shorts walks out to you. "Hemi Ranginui. I act for the river." He nods at the dribble. "My
        client. Also my ancestor, so I don't get paid. It's usual to say who you are and what water
        you come from, and give a bit if you've any. Or you can get out and push. People do."
      pl: >-
        Na mapie ujście ma ćwierć mili szerokości. Zastajesz ćwierć mili błota ze strużką pośrodku i
        osiadasz na nim. Po mule idzie ku tobie mężczyzna w adwokackiej todze i spodenkach do rugby.
        „Hemi Ranginui. Reprezentuję rzekę”. Wskazuje brodą strużkę. „Moja klientka. A także
        przodkini, więc pracuję za darmo. Wypada powiedzieć, kim jesteś i znad jakiej wody
        pochodzisz, i trochę jej ulać, jeśli masz. Możesz też wysiąść i pchać. Niektórzy tak robią”.
    do:
      - choose:
          - id: greet
            label: {en: Introduce yourself and pour, pl: Przedstaw się i ulej}
            cost: {water: 1}
            do:
              - say:
                  en: >-
                    You name a bore and a tank with a dead possum in it. Hemi takes off his wig.
                    Presently, against the tide, just enough water arrives to float you.
                  pl: >-
                    Wymieniasz studnię i zbiornik ze zdechłym oposem. Hemi zdejmuje perukę. Po
                    chwili, wbrew odpływowi, napływa dokładnie tyle wody, ile trzeba, żeby zejść z
                    mielizny.
              - remember: the-river-sues-introduced
          - id: push
            label: {en: Get out and push, pl: Wysiądź i pchaj}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: >-
                        You find the hard going by the way the crabs walk. On the way in you tread
                        on something that was dropped off the town bridge in wetter times.
                      pl: >-
                        Twardy grunt poznajesz po tym, którędy chodzą kraby. Po drodze następujesz
                        na coś, co w bardziej mokrych czasach spadło z miejskiego mostu.
                  - draw-gear: 1
                failure:
                  - say:
                      en: >-
                        There is a sunken paddle steamer under the mud, and you push your ship
                        firmly on to its funnel. Hemi asks if he may use this as an exhibit.
                      pl: >-
                        Pod mułem leży zatopiony bocznokołowiec, a ty z całej siły wpychasz statek
                        na jego komin. Hemi pyta, czy może to dołączyć do materiału dowodowego.
                  - breach: 1

  - id: the-river-sues-witness
    scene: [hall, judge]
    text:
      en: >-
        The court sits in a woolshed. The plaintiff attends in a bucket. Hemi needs someone who can
        tell Justice Faleolo, from experience, what a country is like once it has used up its
        rivers, and you are the only Australian to hand. On the way in, Ms Aldous for the
        Commonwealth draws you aside. She is no monster: the smelter feeds six thousand people, and
        there are things out on the sea that only armour stops. If you could see your way to saying
        that one gets used to it, there is a witness's allowance. She shows you the size of it.
      pl: >-
        Sąd obraduje w szopie do strzyży. Powódka stawiła się w wiadrze. Hemi potrzebuje kogoś, kto
        z własnego doświadczenia opowie sędzi Faleolo, jak wygląda kraj, który zużył swoje rzeki, a
        nikogo innego z Australii nie ma pod ręką. Przed wejściem bierze cię na stronę mecenas
        Aldous, pełnomocniczka Wspólnoty. Nie jest potworem: huta żywi sześć tysięcy ludzi, a po
        morzu pływają rzeczy, które zatrzyma tylko pancerz. Gdyby przeszło ci przez gardło, że idzie
        się przyzwyczaić, świadkom przysługuje dieta. Pokazuje ci jaka.
    do:
      - choose:
          - id: truth
            label: {en: Tell them about home, pl: "Opowiedz, jak jest w domu"}
            do:
              - test: negotiation
                difficulty: 2
                success: [story: the-river-sues-cross]
                failure:
                  - say:
                      en: >-
                        You have never had to put it into words, and what comes out is "Dry." The
                        case is adjourned for a year. Hemi's aunties feed you anyway, in a marked
                        manner.
                      pl: >-
                        Nigdy nie trzeba było ubierać tego w słowa, więc wychodzi ci tylko: „Sucho”.
                        Sprawę odroczono o rok. Ciotki Hemiego i tak cię karmią, choć dość wymownie.
                  - heal: 2
          - id: allowance
            label: {en: Say that one gets used to it, pl: "Powiedz, że idzie się przyzwyczaić"}
            do:
              - say:
                  en: >-
                    It is even true. You collect your allowance round the back. That evening you
                    find every flask you own a little lower than you left it, and none of them
                    leaks.
                  pl: >-
                    To nawet prawda. Dietę odbierasz na zapleczu. Wieczorem w każdej twojej manierce
                    jest trochę mniej niż rano, choć żadna nie przecieka.
              - gain: {fuel: 3, ammo: 3}
              - lose: {water: 1}

  - id: the-river-sues-cross
    scene: [hall, official]
    text:
      en: >-
        You tell them about the Murray, which is a road now. You tell them what a child costs, in
        litres. The shed has gone very still by the time Ms Aldous rises to cross-examine. She has
        only one question. You speak movingly of water, she says, but you came here in a vehicle,
        and she has been out and read the gauge. Is it not the case that anyone, offered the choice
        between a river and a full tank, takes the tank? She has brought a drum of diesel into
        court. It is yours if she is right.
      pl: >-
        Opowiadasz o rzece Murray, która jest dziś drogą. Mówisz, ile kosztuje dziecko, w litrach.
        Gdy mecenas Aldous wstaje, w szopie jest cicho jak makiem zasiał. Ma tylko jedno pytanie.
        Pięknie mówisz o wodzie, ale masz przecież wóz, a ona wyszła i spojrzała na wskaźnik. Czy
        nie jest tak, że każdy, mając do wyboru rzekę i pełny bak, wybierze bak? Kazała wtoczyć na
        salę beczkę ropy. Jeśli ma rację, beczka jest twoja.
    do:
      - choose:
          - id: bucket
            label: {en: Go and stand by the bucket, pl: Stań przy wiadrze}
            do:
              - say:
                  en: >-
                    Judgment for the river: the gates are to stand open six months in twelve. It
                    comes round the bend that evening with the whole town walking beside it,
                    singing. You are told to help yourself.
                  pl: >-
                    Wyrok dla rzeki: śluzy mają stać otworem przez pół roku. Wieczorem woda wychodzi
                    zza zakrętu, a obok idzie ze śpiewem całe miasto. Masz się częstować.
              - gain: {xp: 2, water: 3}
              - cleanse: 2
          - id: drum
            label:
              en: Take the drum, and say that is why there are laws
              pl: Weź beczkę i powiedz, że właśnie po to jest prawo
            do:
              - say:
                  en: >-
                    The judge writes that down and underlines it. The river gets its Sundays back,
                    pending appeal. Hemi says it is a start, and does not help you roll the drum.
                  pl: >-
                    Sędzia zapisuje to i podkreśla. Rzeka odzyskuje niedziele, do czasu apelacji.
                    Hemi mówi, że to już coś, ale beczki toczyć nie pomaga.
              - gain: {xp: 1, fuel: 4}

  - id: the-river-sues-eels
    scene: [gorge, night, matriarch, child]
    text:
      en: >-
        The longfins live a hundred years upriver, go to sea once to breed, and die. Now the way to
        the sea is through a turbine. So every autumn night Nanny Pare and her grandchildren lift
        them out above the dam and carry them down in wet blankets, like casualties. The last is
        Kuia, who is as long as a bus and remembers the Scourge as a warm week. She has already
        tried the turbine once. There is a gash in her that you could post a parcel through, and
        four hundred steps to go, and a patrol due.
      pl: >-
        Węgorze długopłetwe żyją sto lat w górze rzeki, raz płyną do morza na tarło i umierają.
        Teraz droga do morza wiedzie przez turbinę. Dlatego w każdą jesienną noc babcia Pare z
        wnukami wyławia je nad tamą i znosi w mokrych kocach, jak rannych. Ostatnia jest Kuia, długa
        jak autobus, która Dopust pamięta jako jeden cieplejszy tydzień. Turbiny już raz próbowała.
        Ma w boku dziurę, przez którą dałoby się nadać paczkę, do zejścia zostało czterysta stopni,
        a zaraz będzie patrol.
    do:
      - test: aid
        difficulty: 2
        success:
          - say:
              en: >-
                Sixty stitches, with fishing line. She watches you throughout with one blue eye.
                Nanny Pare scrapes a jar of slime off your arms and says to put it on anything.
              pl: >-
                Sześćdziesiąt szwów, żyłką. Kuia przez cały czas patrzy na ciebie jednym błękitnym
                okiem. Babcia Pare zeskrobuje ci z rąk słoik śluzu i każe smarować nim wszystko.
          - gain: {meds: 3}
        failure:
          - say:
              en: >-
                She lets you know that it hurts. An eel's teeth all point backwards, Nanny Pare
                explains, while the children work you loose; she finishes the sewing herself.
              pl: >-
                Kuia daje ci znać, że boli. Węgorz ma wszystkie zęby skierowane do tyłu, objaśnia
                babcia Pare, gdy dzieci cię wyłuskują, po czym sama kończy szycie.
          - wounds: 2
      - story: the-river-sues-steps

  - id: the-river-sues-steps
    scene: [gorge, night, soldier]
    text:
      en: >-
        It takes eleven of you to lift her. You have the head. Halfway down the spillway steps a
        torch comes on, and behind it is a Commonwealth constable of about twenty, with a rifle and
        a cold. The eels are dam property, he says; they are rendered for gear oil. He sounds as if
        he has been hoping all autumn not to meet you. Nanny Pare tells him that she knows his
        mother. He says he knows she does, Nanny, but the sergeant is right behind him, and the
        sergeant is from Auckland.
      pl: >-
        Do podniesienia jej trzeba jedenastu osób. Tobie przypada głowa. W połowie schodów zapala
        się latarka, a za nią stoi posterunkowy Wspólnoty, lat może dwadzieścia, z karabinem i
        katarem. Węgorze są własnością tamy, mówi; wytapia się z nich smar. Brzmi to tak, jakby całą
        jesień miał nadzieję was nie spotkać. Babcia Pare oświadcza, że zna jego matkę. On na to, że
        wie, babciu, ale zaraz za nim idzie sierżant, a sierżant jest z Auckland.
    do:
      - choose:
          - id: slide
            label: {en: "Go down the spillway, eel and all", pl: Zjedź przelewem razem z węgorzem}
            do:
              - say:
                  en: >-
                    It is the fastest that either of you has ever travelled. She takes the landing
                    better. At the bottom she lies against your legs a moment, then turns for Tonga.
                  pl: >-
                    Ani ty, ani ona nie znacie większej prędkości. Lądowanie Kuia znosi lepiej. Na
                    dole przez chwilę opiera ci się o nogi, a potem bierze kurs na Tonga.
              - gain: {xp: 2}
              - wounds: 2
          - id: sergeant
            label: {en: Stay behind for the sergeant, pl: Zaczekaj na sierżanta}
            do:
              - fight:
                  type: human
                  figure: soldier
                  health: 4
                  attack: ranged
                  dice: [green, green, white]
                  rewards: {xp: 2, ammo: 2}
                  defeated:
                    - say:
                        en: >-
                          The constable reports that the sergeant slipped, several times. Far below
                          there is a splash like a launching, and ten people cheering in whispers.
                        pl: >-
                          Posterunkowy melduje, że sierżant się poślizgnął, i to kilka razy. Daleko
                          w dole rozlega się plusk jak przy wodowaniu i dziesięć osób wiwatuje
                          szeptem.
                  survives:
                    - say:
                        en: >-
                          You hold him just long enough to hear the splash. He fines you for
                          fishing, and will not listen when you say that it was the opposite.
                        pl: >-
                          Zatrzymujesz go akurat do chwili, gdy słychać plusk. Wlepia ci mandat za
                          kłusownictwo i nie chce słuchać, że było dokładnie odwrotnie.
                    - lose: {any: 1}
                name: {en: Sergeant from Auckland, pl: Sierżant z Auckland}
                icon: guards

  - id: the-river-sues-sluice
    scene: [underwater, machine]
    aquatic: true
    text:
      en: >-
        As an officer of the court, Hemi cannot tell you that the old scour gate is held shut by one
        cable, forty feet down on the lake side. He cannot lend you this hacksaw. He certainly does
        not know that the night shift has been invited to a wedding on high ground. You go under at
        moonset. The water is black and leans on the concrete with its whole weight, like a cow on a
        fence. It seems to know where you are going. You find the cable by the note that it is
        singing.
      pl: >-
        Jako adwokat Hemi nie może ci powiedzieć, że starą zasuwę denną trzyma jedna lina, dwanaście
        metrów pod wodą od strony jeziora. Nie może ci pożyczyć tej oto piłki. I na pewno nie wie,
        że nocną zmianę zaproszono na wesele, wysoko na wzgórzu. Schodzisz pod wodę, gdy zachodzi
        księżyc. Jest czarna i napiera na beton całym ciężarem, jak krowa na płot. Zdaje się
        wiedzieć, dokąd płyniesz. Linę znajdujesz po tonie, który wyśpiewuje.
    do:
      - test: blades
        difficulty: 2
        success:
          - say:
              en: >-
                The last strand parts, and you are set down a mile below, gently, on a lawn. The
                smelter's storeroom arrives beside you a piece at a time. The river pays its costs.
              pl: >-
                Pęka ostatnia żyła i milę dalej woda odstawia cię łagodnie na trawnik. Obok, sztuka
                po sztuce, ląduje zawartość magazynu huty. Rzeka reguluje koszty postępowania.
          - draw-gear: 2
            working: true
          - gain: {xp: 1, water: 2}
        failure:
          - when: {deed: the-river-sues-introduced}
            then:
              - say:
                  en: >-
                    The cable goes early and takes the skin off your back. Something like a large
                    cold hand gets under your chin and keeps it up, all the way to the bank.
                  pl: >-
                    Lina pęka za wcześnie i zdziera ci skórę z pleców. Coś jakby wielka zimna dłoń
                    bierze cię pod brodę i trzyma tak aż do brzegu.
              - gain: {xp: 2, water: 2}
              - wounds: 2
            otherwise:
              - say:
                  en: >-
                    The cable goes early. The river has waited a long time and does not know you
                    from a log; you pass the town, the bar and the lighthouse at thirty knots.
                  pl: >-
                    Lina pęka za wcześnie. Rzeka długo czekała i nie odróżnia cię od kłody; miasto,
                    mierzeję i latarnię mijasz z prędkością trzydziestu węzłów.
              - gain: {xp: 2}
              - lost
