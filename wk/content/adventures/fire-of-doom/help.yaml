# What the other destinations hold. The help is certain; the choice is what it costs.
story:
  - id: doom-borax
    scene: [hulk, matriarch, crates]
    text:
      en: >-
        Mrs Szabo's note says "boron, for the neutrons", and nobody on the waterfront has heard of
        either. You are about to give up when you notice how white everyone's shirts are. It turns
        out that a freighter full of laundry borax broke up in these seas, and that what is left of
        it is in Auntie Fran's shed. She does not believe in reactors, but she can see that you need
        it for something. One sack, she says, and do the collar first. A second would have to be
        earned, and it is washday.
      pl: >-
        Na kartce od pani Szabo stoi „bor, na neutrony”, a w porcie nikt nie słyszał ani o jednym,
        ani o drugich. Już masz dać za wygraną, gdy zauważasz, jak białe wszyscy noszą koszule.
        Okazuje się, że na tych wodach rozbił się frachtowiec z boraksem do prania i resztka ładunku
        leży w szopie cioci Fran. Ciocia w reaktory nie wierzy, ale widzi, że ci się przyda. Jeden
        worek, mówi, i zacznij od kołnierzyka. Na drugi trzeba zapracować, a dziś akurat pranie.
    do:
      - advance: doom-borax-dug
      - choose:
          - id: rinse
            label: {en: Give your water for the rinse, pl: Oddaj wodę na płukanie}
            cost: {water: 2}
            bot: {worth: 6}
            do: [advance: doom-sack]
          - id: mangle
            label: {en: Turn the mangle for the whole island, pl: Kręć maglem za całą wyspę}
            bot: {worth: 5}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: Four hundred sheets. Fran feels your arm, and fetches the second sack.
                      pl: Czterysta prześcieradeł. Fran maca twoje ramię i idzie po drugi worek.
                  - advance: doom-sack
                  - gain: {xp: 1}
                failure:
                  - say:
                      en: Your sleeve goes through, and you are in it.
                      pl: Rękaw wchodzi między wałki razem z zawartością.
                  - wounds: 2
          - id: thanks
            label: {en: Be content with one, pl: Poprzestań na jednym}
            bot: {worth: 1}

  - id: doom-uncle
    scene: [quay, elder]
    text:
      en: >-
        You find him by the receipts, which he is still writing. Feri Szabo is eighty-four and is at
        this moment selling a man the jetty that they are both standing on. When you say "Woomera"
        he sits down on a bollard. "Number six valve sticks," he says. "Did anyone tell her? I
        meant to write." He will come. He has dreamed of that control room every night for thirty
        years. But he owes money to most of the waterfront, and the waterfront has seen him pick
        up his suitcase.
      pl: >-
        Trafiasz do niego po kwitach, które wciąż wystawia. Feri Szabo ma osiemdziesiąt cztery lata i
        właśnie sprzedaje komuś pomost, na którym obaj stoją. Na słowo „Woomera” siada na pachołku.
        „Szósty zawór się zacina” – mówi. „Ktoś jej powiedział? Miałem napisać”. Pojedzie. Od
        trzydziestu lat co noc śni mu się ta sterownia. Tyle że jest winien pieniądze prawie całemu
        nabrzeżu, a nabrzeże widziało, jak sięga po walizkę.
    do:
      - choose:
          - id: settle
            label: {en: Settle his debts, pl: Spłać jego długi}
            cost: {value: 2}
            bot: {worth: 5}
            do:
              - say:
                  en: The pawnbroker, in shock, hands back what Feri had left with him.
                  pl: Wstrząśnięty właściciel lombardu oddaje to, co Feri u niego zastawił.
              - {draw-gear: 1, working: true}
          - id: funeral
            label: {en: Carry him aboard in a coffin, pl: Wnieś go na pokład w trumnie}
            bot: {worth: 4}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: The creditors are so moved that they take up a collection. He counts it inside.
                      pl: Wzruszeni wierzyciele robią zrzutkę. Nieboszczyk przelicza ją w środku.
                  - gain: {fuel: 2, xp: 1}
                failure:
                  - say:
                      en: Halfway down the jetty he knocks, and offers someone the coffin.
                      pl: W połowie pomostu puka od spodu i proponuje komuś kupno trumny.
                  - lose: {fuel: 1, ammo: 1}

  - id: doom-fireboat
    scene: [jungle, day, child]
    text:
      en: >-
        The wave left the fireboat in a tree. Her crew's grandchildren still polish her, and drill
        on Sundays, and have never seen a fire that they could reach. Captain Leilani Fa'asavalu,
        who is fifteen, hears you out at attention. "How big?" she asks. You tell her, and her eyes
        fill. The brass cannon on the bow is yours, provided that you say afterwards whose it was.
        It is twenty metres up, and something with a great many legs has nested in the barrel.
      pl: >-
        Fala zostawiła statek pożarniczy na drzewie. Wnuki załogi wciąż go pucują, ćwiczą w niedziele
        i nigdy nie widziały pożaru, do którego mogłyby sięgnąć. Piętnastoletnia kapitan Leilani
        Fa'asavalu słucha cię na baczność. „Jak duży?” – pyta. Odpowiadasz, a jej szklą się oczy.
        Mosiężne działko z dziobu jest twoje, byle potem było wiadomo, czyje to. Wisi dwadzieścia
        metrów nad ziemią, a w lufie zagnieździło się coś o bardzo wielu nogach.
    do:
      - choose:
          - id: flush
            label: {en: Let the crew flush it out, pl: Niech załoga to wypłucze}
            cost: {water: 1}
            bot: {worth: 2}
            do:
              - say:
                  en: It lands on the next island. It is the proudest day of their lives.
                  pl: Ląduje na sąsiedniej wyspie. To najpiękniejszy dzień w ich życiu.
          - id: evict
            label: {en: Climb up and evict it, pl: Wejdź i przeprowadź eksmisję}
            bot: {worth: 6}
            do:
              - fight:
                  type: beast
                  figure: centipede
                  health: 3
                  attack: melee
                  dice: [white, green]
                  rewards: {water: 2, xp: 1}
                name: {en: The Tenant, pl: Lokator}
                icon: centipede

  - id: doom-dentist
    scene: [quack, medic]
    text:
      en: >-
        Dr Anand's X-ray machine has not worked in her lifetime, but she puts a lead apron on every
        patient, as her mother did, and steps behind a screen, and says "click". People find it
        steadying. You may have all six aprons. She asks only that you do something about the
        waiting room, where a whaler with an abscess has been holding on to the door frame since
        dawn; or else that you sit in the chair yourself and show him that there is nothing to it.
      pl: >-
        Rentgen doktor Anand nie zadziałał ani razu za jej życia, ale każdemu pacjentowi zakłada
        ołowiany fartuch, jak jej matka, po czym staje za parawanem i mówi „pstryk”. Ludzi to
        uspokaja. Odda ci wszystkie sześć. Prosi tylko, żeby zrobić coś z poczekalnią, gdzie
        wielorybnik z ropniem od świtu trzyma się futryny. Możesz też usiąść w fotelu i pokazać mu,
        że to nic strasznego.
    do:
      - choose:
          - id: pull
            label: {en: Draw the tooth where he stands, pl: Wyrwij mu ząb na stojąco}
            bot: {worth: 5}
            do:
              - test: aid
                difficulty: 2
                success:
                  - say:
                      en: He asks when you are going to start. Then he weeps, and empties his sea chest.
                      pl: Pyta, kiedy zaczniesz. Potem płacze i otwiera przed tobą swój kufer.
                  - gain: {xp: 1}
                  - {draw-gear: 1, working: true, aquatic: true}
                failure:
                  - say:
                      en: It is a good tooth, and comes out cleanly. So does one of yours.
                      pl: Ząb wychodzi gładko i jest zupełnie zdrowy. Twój też.
                  - wounds: 2
          - id: chair
            label: {en: Open wide, pl: Otwórz szeroko}
            bot: {worth: 2}
            do:
              - say:
                  en: There is something to it. But you are very brave, and get the run of the cabinet.
                  pl: To jednak coś strasznego. Za dzielność możesz sobie wybrać coś z szafki.
              - wounds: 1
              - gain: {meds: 2}
