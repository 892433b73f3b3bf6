destination-card:
  - id: the-relief-of-australia
    destination: new-zealand
    name: {en: The Relief of Australia, pl: Odsiecz dla Australii}
    icon: crowned-explosion
    scene: [new-zealand, soldier]
    description:
      en: >-
        Sixty ironclads are fitting out in Auckland harbour. The New Commonwealth has decided to
        save Australia, by force if it is ungrateful. The flags are printed and a Governor has been
        picked. Nobody here has actually been.
      pl: >-
        W porcie w Auckland zbroi się sześćdziesiąt pancerników. Nowa Wspólnota postanowiła ocalić
        Australię, w razie niewdzięczności siłą. Flagi wydrukowano, gubernatora wybrano. Nikt stąd
        jeszcze tam nie był.
    flavour: {en: You will be known as the West Island., pl: Będziecie się nazywać Wyspą Zachodnią.}
    glance: the-relief-of-australia-glance
    choices:
      - id: maps
        label: {en: Advise the Admiral, pl: Doradź pani admirał}
        story: the-relief-of-australia-maps
      - id: match
        label: {en: Turn out for Australia on Saturday, pl: Zagraj w sobotę w barwach Australii}
        story: the-relief-of-australia-match
      - id: stores
        label: {en: Draw stores from the fleet, pl: Pobierz zaopatrzenie z magazynów floty}
        story: the-relief-of-australia-stores
        when:
          either:
            - {deed: the-relief-of-australia-poster}
            - {carries: [captains-cap, keg-of-rum, dice]}

deed:
  - id: the-relief-of-australia-poster
    name: {en: your face is on the posters, pl: twoja twarz jest na plakatach}

story:
  - id: the-relief-of-australia-glance
    scene: [official, soldier]
    text:
      en: >-
        You are rescued two miles out, while in no difficulty. A destroyer does it, with a band.
        Blankets are thrown over you from several directions, and a young woman from the Ministry of
        Goodwill climbs down with a plate camera. Her name is Priya Nand and this is her big chance.
        "You're perfect," she breathes. "Is that your own dirt? Could you kneel, and sort of reach
        up towards the flag? There's a hamper in it." Behind her, row upon row, grey bows stretch
        away to the harbour bridge. All the guns have ribbons on.
      pl: >-
        Dwie mile od brzegu ratują cię, choć nic ci nie grozi. Robi to niszczyciel, z orkiestrą. Z
        kilku stron lecą na ciebie koce, a po trapie schodzi młoda kobieta z Ministerstwa
        Życzliwości, z aparatem na klisze. Nazywa się Priya Nand i to jej życiowa szansa. „Ideał” –
        szepcze. „To twój własny brud? Możesz uklęknąć i tak jakby wyciągnąć ręce do flagi? Będzie
        za to kosz z wałówką”. Za jej plecami szare dzioby ciągną się rzędami aż po most. Na
        wszystkich lufach zawiązano kokardy.
    do:
      - choose:
          - id: refuse
            label:
              en: Say that you are not in need of rescue
              pl: Oświadcz, że nie potrzebujesz ratunku
            do:
              - say:
                  en: >-
                    They agree that it is the shock talking, and tow you in by the bow until a piece
                    of it comes off. On the wharf, a docker quietly shakes your hand.
                  pl: >-
                    Zgodnie uznają, że to szok, i holują cię za dziób, aż kawałek odpada. Na
                    nabrzeżu jakiś doker ukradkiem ściska ci rękę.
              - gain: {xp: 1}
              - breach: 1
          - id: kneel
            label: {en: Kneel and reach, pl: Uklęknij i wyciągnij ręce}
            do:
              - say:
                  en: >-
                    By evening you are four storeys high on the ferry building, over the words THEY
                    ARE WAITING. The hamper is mostly straw. Your vehicle has been artistically
                    distressed for the background.
                  pl: >-
                    Wieczorem masz cztery piętra wzrostu i wisisz na dworcu promowym nad napisem ONI
                    CZEKAJĄ. W koszu jest głównie słoma. Twój wóz artystycznie sponiewierano, żeby
                    pasował do tła.
              - remember: the-relief-of-australia-poster
              - gain: {water: 1}
              - damage: 1

  - id: the-relief-of-australia-maps
    scene: [hall, soldier, table]
    text:
      en: >-
        Admiral Ana Kereama is planning the campaign from a motoring atlas. She means to land at
        Bondi, march to Perth by the weekend and water the troops at the blue parts. She is not a
        fool, and sends her staff out before she asks what the blue parts are really like. Her son
        is in the first boat. "Cabinet won't stop for the truth," she says. "They might stop for
        something worse. Or you can help me do it properly, and at least they'll come home." She
        slides a red pencil across the table.
      pl: >-
        Admirał Ana Kereama planuje kampanię z atlasu samochodowego. Zamierza wylądować na Bondi, do
        soboty dojść do Perth, a wojsko poić tam, gdzie niebieskie. Głupia nie jest: odprawia sztab
        i dopiero wtedy pyta, jak to niebieskie wygląda naprawdę. Jej syn płynie w pierwszej łodzi.
        „Prawda rządu nie zatrzyma” – mówi. „Może zatrzymałoby go coś gorszego. Albo pomóż mi zrobić
        to porządnie, to przynajmniej wrócą”. Przesuwa ku tobie po stole czerwony ołówek.
    do:
      - say:
          en: One mark on the atlas is recent. Her scouts have found a foreign warship on your coast, parked.
          pl: Jeden znaczek w atlasie jest świeży. Jej zwiadowcy znaleźli u twoich brzegów obcy okręt. Zaparkowany.
      - hear: rumour-submarine
      - choose:
          - id: lie
            label: {en: Invent something worse, pl: Wymyśl coś gorszego}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: >-
                        You give Cabinet two hours on the drop bear. The Relief is postponed until a
                        helmet can be developed. The Admiral, with a straight face, decorates you
                        and fills your boot.
                      pl: >-
                        Przez dwie godziny referujesz rządowi obyczaje niedźwiedzia spadającego.
                        Odsiecz odłożono do czasu opracowania hełmu. Admirał z kamienną twarzą
                        przypina ci order i każe załadować bagażnik.
                  - gain: {xp: 2, any: 4}
                failure:
                  - say:
                      en: >-
                        They believe the drop bears. It is the true parts that they will not
                        swallow, and you are put in the cells for defeatism until the Admiral can
                        lose the paperwork.
                      pl: >-
                        W spadające niedźwiedzie wierzą. Nie mogą przełknąć tego, co akurat jest
                        prawdą, więc siedzisz za defetyzm, dopóki admirał nie zdoła zgubić akt.
                  - gain: {xp: 1}
                  - lost
          - id: wells
            label: {en: Mark the real wells, pl: Zaznacz prawdziwe studnie}
            do:
              - test: survival
                difficulty: 1
                success:
                  - say:
                      en: >-
                        You put in every soak and bore you know, and the names of the people who
                        keep them. She pays handsomely. It is only on the stairs that you wish you
                        had left out the names.
                      pl: >-
                        Nanosisz każdą znaną ci studnię i nazwiska ludzi, którzy ich pilnują.
                        Admirał płaci hojnie. Dopiero na schodach przychodzi ci do głowy, że
                        nazwiska można było sobie darować.
                  - draw-gear: 1
                    working: true
                  - gain: {ammo: 2}
                failure:
                  - say:
                      en: >-
                        Half the wells you know have dried up since, and you keep having to cross
                        things out. She looks at what is left for a long time, then gives you her
                        water ration.
                      pl: >-
                        Połowa znanych ci studni zdążyła wyschnąć, więc ciągle coś skreślasz.
                        Admirał długo patrzy na to, co zostało, po czym oddaje ci swój przydział
                        wody.
                  - gain: {water: 2}

  - id: the-relief-of-australia-match
    scene: [oval, day, soldier]
    text:
      en: >-
        To raise morale there is to be a test match against Australia, and Australia is you, a
        shipwrecked cook and thirteen men who owe the bosun a favour. Forty thousand have come. The
        Marines perform the haka, and it is not a show: it goes in through the soles of your feet
        and tells you exactly whose ground this is. Then their captain, Corporal Tevita Fonua, who
        in private life breeds budgerigars, asks whether you have any next of kin. The ball comes
        down out of the sun. Everyone else in gold has stepped back.
      pl: >-
        Dla podniesienia morale ma się odbyć mecz z Australią, a Australia to ty, kucharz z
        rozbitego statku i trzynastu ludzi, którzy są coś winni bosmanowi. Przyszło czterdzieści
        tysięcy widzów. Piechota morska wykonuje hakę i nie jest to występ: wchodzi przez podeszwy i
        dokładnie objaśnia, czyja to ziemia. Potem ich kapitan, kapral Tevita Fonua, prywatnie
        hodowca papużek, pyta, kogo w razie czego zawiadomić. Piłka spada prosto ze słońca. Reszta
        drużyny zrobiła krok w tył.
    do:
      - choose:
          - id: kick
            label: {en: Go for a drop goal, pl: Kop na bramkę}
            do:
              - test: guns
                difficulty: 3
                success:
                  - say:
                      en: >-
                        It is only a matter of range and windage. Australia leads for four minutes
                        and loses by a hundred and six. A bookmaker who offered a thousand to one on
                        any points pays up, weeping.
                      pl: >-
                        To tylko kwestia odległości i poprawki na wiatr. Australia prowadzi przez
                        cztery minuty i przegrywa stoma sześcioma punktami. Bukmacher, który dawał
                        tysiąc do jednego, że nic nie zdobędziecie, płaci ze łzami.
                  - gain: {any: 5, xp: 2}
                failure:
                  - say:
                      en: >-
                        It hits the Governor-designate of Australia in the face. You are still
                        admiring this when the Marines arrive. Someone in the cheap seats sends
                        round a bottle of liniment.
                      pl: >-
                        Piłka trafia w twarz przyszłego gubernatora Australii. Jeszcze się tym
                        napawasz, gdy dobiega piechota morska. Ktoś z tanich miejsc przysyła ci
                        potem butelkę maści.
                  - gain: {meds: 1}
                  - wounds: 2
          - id: run
            label: {en: Run straight at the corporal, pl: Biegnij prosto na kaprala}
            do:
              - boon: {perk: no-ranged}
              - fight:
                  type: human
                  figure: soldier
                  health: 3
                  attack: melee
                  dice: [red, green]
                  rewards: {xp: 2}
                  defeated: [story: the-relief-of-australia-try]
                  survives:
                    - say:
                        en: >-
                          It is like running into the side of a church. He carries you off himself,
                          visits you with grapes, and afterwards names a budgerigar after you, a
                          small one that flies into things.
                        pl: >-
                          To jak wbiec w ścianę kościoła. Kapral osobiście znosi cię z boiska,
                          odwiedza z winogronami, a potem nazywa twoim imieniem papużkę, taką małą,
                          co na wszystko wpada.
                    - gain: {xp: 1, meds: 1}
                name: {en: Corporal Fonua, pl: Kapral Fonua}
                icon: rugby-conversion

  - id: the-relief-of-australia-try
    scene: [oval, dusk, crowd]
    text:
      en: >-
        You go over the line with some of the corporal still attached. There is a silence in which
        you can hear the flags. Then forty thousand people, who have been told for years that
        Australians are lying in the dust with their arms out, begin thoughtfully to clap. In the
        bath afterwards Fonua asks if they are all like you over there. You say that you were never
        picked for anything. He goes quiet, and later you see him talking to the other corporals. He
        leaves his kit by your vehicle, with a note: shan't be needing this.
      pl: >-
        Przewalasz się przez linię z kawałkiem kaprala wciąż uczepionym nóg. Zapada cisza, w której
        słychać flagi. A potem czterdzieści tysięcy ludzi, którym latami powtarzano, że
        Australijczycy leżą w pyle z wyciągniętymi rękami, zaczyna w zamyśleniu klaskać. W łaźni
        Fonua pyta, czy tam u was wszyscy są tacy. Odpowiadasz, że ciebie zawsze wybierano do
        drużyny na końcu. Milknie, a później widzisz, jak rozmawia z innymi kapralami. Zostawia przy
        twoim wozie swój ekwipunek z kartką: „Nie będzie mi potrzebny”.
    do:
      - draw-gear: 1
        working: true
      - gain: {ammo: 2}

  - id: the-relief-of-australia-stores
    scene: [warehouse, soldier]
    text:
      en: >-
        Quartermaster Hōne Baptiste will talk to anyone who is famous, outranks him or has brought
        something for the evening. He walks you through a mile of crates marked FOR THE GRATEFUL.
        Half hold pumps, seed and penicillin. The other half hold leg irons, in case. He packed them
        all himself and has not been sleeping. "There will be one accident tonight," he says. "I
        can't account for two. You can take a load of the good half home. Or, if you know valves,
        the other half is all in one ship."
      pl: >-
        Kwatermistrz Hōne Baptiste porozmawia z każdym, kto jest sławny, starszy stopniem albo
        przyniósł coś na wieczór. Prowadzi cię wzdłuż mili skrzyń z napisem DLA WDZIĘCZNYCH. W
        połowie są pompy, ziarno i penicylina. W drugiej połowie kajdany, na wszelki wypadek. Sam to
        wszystko pakował i źle sypia. „Dziś w nocy zdarzy się jeden wypadek” – mówi. „Dwóch nie dam
        rady zaksięgować. Możesz wywieźć do domu ładunek z lepszej połowy. Albo, jeśli znasz się na
        zaworach, cała gorsza stoi na jednym statku”.
    do:
      - choose:
          - id: scuttle
            label: {en: Sink the leg irons, pl: Zatop kajdany}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: >-
                        She goes down at her moorings with a noise like a cutlery drawer. The Relief
                        will have to rely on being liked. Hōne writes off a few more things as lost
                        with her.
                      pl: >-
                        Statek idzie na dno przy kei, z brzękiem szuflady pełnej sztućców. Odsiecz
                        będzie musiała liczyć na to, że da się lubić. Hōne wpisuje na listę strat
                        jeszcze parę rzeczy.
                  - gain: {xp: 3, meds: 2, fuel: 2}
                failure:
                  - say:
                      en: >-
                        You open the wrong valve and sink only the part that you are in. You leave
                        by a porthole, in a pair of the cargo, and Hōne spends the night filing.
                      pl: >-
                        Odkręcasz nie ten zawór i zatapiasz tylko przedział, w którym jesteś.
                        Uciekasz bulajem, z próbką ładunku na kostkach, a Hōne piłuje do rana.
                  - gain: {xp: 1}
                  - wounds: 2
                  - break-gear: 1
          - id: load
            label: {en: Take a load of the good half, pl: Weź ładunek z lepszej połowy}
            do:
              - say:
                  en: >-
                    He has you sign as The Grateful. It is the only part of the Relief that will
                    ever do anyone any good, he says, and goes back to counting irons.
                  pl: >-
                    Każe ci się podpisać jako „Wdzięczni”. Mówi, że to jedyna część Odsieczy, z
                    której ktoś będzie miał pożytek, i wraca do liczenia kajdan.
              - gain: {meds: 3, water: 2}
