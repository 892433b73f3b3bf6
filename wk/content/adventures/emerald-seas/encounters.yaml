story:
  - id: emerald-billboard
    scene: [billboard]
    text:
      en: >-
        There it is, twelve metres wide, on legs: the lawn, the bay, the couple with the salad. The
        sun has taken out every colour but blue. Pilgrims have been here before you and left
        offerings along the catwalk, bottles mostly, some still sealed. The Wardens use the thing to
        steer by. With an hour and a tin of tar you could add an arrow, and the words THIS WAY,
        pointing at nothing whatever.
      pl: >-
        Oto on, dwanaście metrów szerokości, na nogach: trawnik, zatoka, para z sałatką. Słońce
        wyjadło wszystkie kolory prócz niebieskiego. Przed tobą byli tu pielgrzymi i zostawili na
        pomoście ofiary, głównie butelki, niektóre zamknięte. Strażnicy orientują się według tej
        tablicy w terenie. Godzina pracy i puszka smoły wystarczą, by domalować strzałkę z napisem
        TĘDY, wskazującą zupełnie nic.
    do:
      - choose:
          - id: arrow
            label: {en: Paint the arrow, pl: Domaluj strzałkę}
            do: [put-figure: emerald-decoy, gain: {xp: 1}]
          - id: bottles
            label: {en: Collect the offerings, pl: Pozbieraj ofiary}
            do: [gain: {water: 2}]

  - id: emerald-frequency
    scene: [night, radio-mast]
    text:
      en: >-
        Your radio, hunting for Dot, finds the Exterminators instead. They are on channel nine,
        reading out map references and arguing about whose turn it is to clean the nozzles. The
        dispatcher has a cold, and keeps leaving the microphone to blow his nose. It would not be
        hard to do his voice. It would be harder to stop them taking a bearing on you while you did
        it.
      pl: >-
        Twoje radio, szukając Dot, znajduje Zagładników. Siedzą na kanale dziewiątym, dyktują
        współrzędne i kłócą się, czyja kolej czyścić dysze. Dyspozytor ma katar i co chwila odchodzi
        od mikrofonu wytrzeć nos. Podrobić jego głos nie byłoby trudno. Trudniej sprawić, żeby w tym
        czasie nikt cię nie namierzył.
    do:
      - choose:
          - id: voice
            label:
              en: Hold your nose and recall all units
              pl: Zatkaj nos i odwołaj wszystkie wozy
            do:
              - test: tech
                difficulty: 2
                success: [remove-figure: emerald-exterminators, gain: {xp: 1}]
                failure: [{move-figure: emerald-exterminators, towards: {figure: emerald-train}}]
          - id: listen
            label: {en: Note where they keep their petrol, pl: "Zanotuj, gdzie trzymają benzynę"}
            do: [gain: {fuel: 1}]

  - id: emerald-stragglers
    scene: [traveller, child]
    text:
      en: >-
        Wheel tracks, very narrow, wander along the verge, and at the end of them is a family
        pushing a bathtub on pram wheels. They missed the train at Perth by ten minutes and have
        been following it ever since, by the litter. The father asks whether it is much further. The
        mother, who has been doing the pushing, asks nothing. They could still catch up, with a
        drink inside them and something to put in a borrowed engine.
      pl: >-
        Poboczem wiją się bardzo wąskie koleiny, a na ich końcu rodzina pcha wannę na kółkach od
        wózka. Spóźnili się w Perth na pociąg o dziesięć minut i od tamtej pory idą za nim po
        śmieciach. Ojciec pyta, czy to jeszcze daleko. Matka, która pcha, o nic nie pyta. Mogliby
        jeszcze nadgonić, gdyby się napili i mieli co wlać do pożyczonego silnika.
    do:
      - choose:
          - id: send
            label: {en: Send them on to Dot, pl: Wypraw ich do Dot}
            when: {holds: emerald-families}
            cost: {water: 1, fuel: 1}
            do: [advance: emerald-families, {raise-goal: emerald-gone, by: 1}]
            bot: {worth: 6}
          - id: town
            label: {en: Point them to the nearest town, pl: Wskaż im najbliższe miasteczko}
            do:
              - say:
                  en: They give you what they were saving for the new house.
                  pl: Oddają ci to, co chowali do nowego domu.
              - draw-gear: 1

  - id: emerald-checkpoint
    scene: [highway, flagellant, roadblock]
    text:
      en: >-
        A single Warden has closed the highway with a length of string. He is about seventy, and was
        posted here to stop the road train, by himself, as a punishment for something. He has a
        cudgel, a water bag and a good idea of how it would go. He wonders whether you could see
        your way to overpowering him. It would have to leave a mark, or they won't believe it; on
        the other hand he is not to make it easy.
      pl: >-
        Samotny Strażnik zamknął autostradę kawałkiem sznurka. Ma koło siedemdziesiątki i postawiono
        go tu za jakąś karę, żeby w pojedynkę zatrzymał pociąg drogowy. Ma pałkę, bukłak i dobre
        pojęcie o tym, jak by się to skończyło. Pyta, czy nie dałoby się go jakoś obezwładnić. Musi
        zostać ślad, bo nie uwierzą; z drugiej strony nie wolno mu niczego ułatwiać.
    do:
      - test: blades
        difficulty: 2
        success:
          - say:
              en: One neat black eye. He admires it in your mirror and insists that you loot him.
              pl: Jedno zgrabne limo. Podziwia je w twoim lusterku i nalega, żeby go ograbić.
          - gain: {water: 2, xp: 1}
        failure:
          - say: {en: "He wins, to the horror of you both.", pl: "Wygrywa, ku obopólnej zgrozie."}
          - wounds: 2

  - id: emerald-penitent
    scene: [camp, flagellant]
    text:
      en: >-
        The campfire belongs to a Flagellant who has fallen behind. She is doing her evening hundred
        with a whip worn down to the handle, and counting in a way that skips the sixties. Her back
        has gone bad. She knows what you are, and says that she will have to report you as soon as
        she can stand. In the meantime, if you are making tea, she is not allowed to want any.
      pl: >-
        Ognisko należy do Biczowniczki, która została w tyle. Odrabia wieczorną setkę biczem zdartym
        do trzonka i liczy tak, że wypadają jej wszystkie sześćdziesiątki. W plecy wdało się
        zakażenie. Wie, z kim ma do czynienia, i mówi, że będzie musiała donieść, gdy tylko wstanie.
        A tymczasem, gdyby miała być herbata, to jej nie wolno mieć na nią ochoty.
    do:
      - choose:
          - id: tend
            label: {en: See to her back, pl: Zajmij się jej plecami}
            do:
              - test: aid
                difficulty: 1
                success:
                  - say:
                      en: She reports you, as promised, two hundred miles from where you are.
                      pl: Donosi na ciebie, jak obiecała, myląc się o dwieście mil.
                  - remove-figure: emerald-barefoot
                failure: [contamination: 1]
          - id: salve
            label:
              en: Take the ointment that she won't use
              pl: Zabierz maść, której i tak nie użyje
            do: [gain: {meds: 1}]

  - id: emerald-runaway
    scene: [desert, child]
    text:
      en: >-
        The footprints are small, and go in a very straight line. They end at Milo Castellano, aged
        eight, who got off the train to go and fetch the dog that they left in Perth. He has a jam
        sandwich and a compass out of a cracker. He has climbed a dead tree to see if he is nearly
        there, and has discovered both that he is not and that trees are easier in one direction.
      pl: >-
        Ślady są małe i biegną bardzo prosto. Na ich końcu jest Milo Castellano, lat osiem, który
        wysiadł z pociągu, żeby wrócić po psa zostawionego w Perth. Ma kanapkę z dżemem i kompas z
        odpustu. Wlazł na uschnięte drzewo sprawdzić, czy już blisko, i odkrył zarówno, że nie, jak
        i to, że drzewa są łatwiejsze w jedną stronę.
    do:
      - test: survival
        difficulty: 2
        success:
          - say:
              en: From the top you spot a green smudge that means a soak. Milo takes the credit.
              pl: Z czubka dostrzegasz zieloną plamkę, a więc wodę. Zasługę przypisuje sobie Milo.
          - {advance: emerald-tanks, by: 2}
        failure:
          - say:
              en: You both come down at once. He lands on something soft.
              pl: Schodzicie jednocześnie. On ląduje na czymś miękkim.
          - wounds: 2

  - id: emerald-station
    scene: [homestead, gunman]
    text:
      en: >-
        The gate says NO REFUGEES, NO WARDENS, NO EXCEPTIONS, and the woman behind it says the same
        with a rifle. She has four thousand square kilometres, one working tanker and nobody to
        leave them to. She has heard about your train. She thinks that they are fools and quitters,
        that this is perfectly good country if you don't need to eat, and that the little ones must
        be feeling the heat. She says the last part crossly, to the gatepost.
      pl: >-
        Na bramie wisi: ŻADNYCH UCHODŹCÓW, ŻADNYCH STRAŻNIKÓW, ŻADNYCH WYJĄTKÓW, a kobieta za bramą
        powtarza to samo karabinem. Ma cztery tysiące kilometrów kwadratowych, jedną sprawną
        cysternę i nikogo, komu by je zapisała. Słyszała o waszym pociągu. Uważa, że to głupcy i
        dezerterzy, że to zupełnie dobra ziemia, jeśli ktoś nie musi jeść, i że maluchom pewnie
        dokucza upał. To ostatnie mówi ze złością, do słupka.
    do:
      - choose:
          - id: diesel
            label:
              en: Leave fuel by the tanker and say nothing
              pl: Zostaw paliwo przy cysternie i nic nie mów
            cost: {fuel: 1}
            do: [{advance: emerald-tanks, by: 3}]
            bot: {worth: 4}
          - id: agree
            label: {en: Agree that it is good country, pl: "Przyznaj, że to dobra ziemia"}
            do:
              - test: negotiation
                difficulty: 2
                success: [gain: {water: 2}]
                failure: [damage: 1]

  - id: emerald-rockhole
    scene: [gorge, elder, child]
    text:
      en: >-
        Behind a slab in the gully there is a rockhole with a lid on it, and beside it an old man
        and his granddaughter, who is doing the talking. This is their water. It will do for two
        people for ever, or two hundred people once. She has nothing against your lot leaving, she
        says; her own mob were here before the gaol and mean to be here after. You can fill a
        bottle. Or you can clear the dead camel out of the other hole, over the ridge, and have
        that.
      pl: >-
        Za płytą w wąwozie jest skalna studnia z pokrywą, a przy niej starzec i wnuczka, która
        prowadzi rozmowę. To ich woda. Wystarczy dla dwóch osób na zawsze albo dla dwustu na raz.
        Dziewczyna nie ma nic przeciwko temu, że wasi wyjeżdżają; jej ludzie byli tu przed
        więzieniem i zamierzają być po nim. Możesz napełnić butelkę. Albo wyciągnąć zdechłego
        wielbłąda z drugiej studni, za grzbietem, i wziąć sobie tamtą.
    do:
      - choose:
          - id: camel
            label: {en: See about the camel, pl: Zajmij się wielbłądem}
            do: [contamination: 1, gain: {water: 3, xp: 1}]
          - id: bottle
            label:
              en: Fill one bottle, and put the lid back
              pl: Napełnij butelkę i odłóż pokrywę
            do: [gain: {water: 1}]

  - id: emerald-branch
    scene: [open-sea, day, flotsam]
    text:
      en: >-
        A branch goes by with leaves on it. They are soft leaves, broad and wasteful, from some
        place where a tree need not think about money. The whole crew comes to the side to look. If
        the families could see that, they would go a day on it without drinking. It is already ten
        metres astern, and the skipper says that he will not put about for a vegetable, but that you
        are welcome to the end of a rope.
      pl: >-
        Obok burty przepływa gałąź z liśćmi. Liście są miękkie, szerokie i rozrzutne, z jakiegoś
        miejsca, gdzie drzewo nie musi liczyć się z groszem. Cała załoga idzie popatrzeć. Gdyby
        rodziny to zobaczyły, wytrzymałyby dzień bez picia. Gałąź jest już dziesięć metrów za rufą,
        a szyper mówi, że dla jarzyny zawracać nie będzie, ale koniec liny chętnie ci odstąpi.
    do:
      - choose:
          - id: swim
            label: {en: Go in after the branch, pl: Skocz po gałąź}
            do:
              - test: survival
                difficulty: 1
                hindered: true
                success: [{advance: emerald-tanks, by: 1}, gain: {xp: 1}]
                failure: [wounds: 2]
          - id: bearing
            label: {en: Note which way it came from, pl: "Zapamiętaj, skąd przypłynęła"}
            do: [ease: 1]

  - id: emerald-returners
    scene: [open-sea, junk]
    text:
      en: >-
        A boat passes going the other way, low with people and furniture. They hail you. Is it true,
        they ask, about Australia? They have a leaflet. It shows a red rock at sunset and a man with
        a cold beer, and says that it hardly ever rains. They have had mould in their lungs for
        three generations and have sold everything. A woman holds up a baby so that it can see the
        direction.
      pl: >-
        Mija was łódź płynąca w przeciwną stronę, ciężka od ludzi i mebli. Wołają. Czy to prawda,
        pytają, z tą Australią? Mają ulotkę. Widać na niej czerwoną skałę o zachodzie i mężczyznę z
        zimnym piwem, a napis głosi, że prawie nigdy nie pada. Od trzech pokoleń mają pleśń w
        płucach i sprzedali wszystko. Jakaś kobieta podnosi niemowlę, żeby zobaczyło kierunek.
    do:
      - choose:
          - id: truth
            label: {en: Tell them what it is like, pl: "Opowiedz im, jak tam jest"}
            do:
              - say:
                  en: They think that you want it all for yourself, but they do start saving water.
                  pl: Uznają, że chcesz mieć wszystko dla siebie, ale zaczynają oszczędzać wodę.
              - gain: {xp: 1}
          - id: dry
            label: {en: Confirm that it is very dry, pl: "Potwierdź, że jest bardzo sucho"}
            do:
              - say:
                  en: They cheer, and pass over the casks that they won't be needing.
                  pl: Wiwatują i podają ci beczułki, które nie będą im już potrzebne.
              - gain: {water: 3}

  - id: emerald-hulk
    scene: [open-sea, fog, pilgrim-barge]
    text:
      en: >-
        The Wardens keep one ship, a dredger with bars painted on it, anchored at what they consider
        to be the wall. A chaplain with a loudhailer informs you that you are about to leave the
        premises. He has no engine and no guns. He does have a chain, stretched just under the
        surface to a buoy, and a boat's crew that has been at sea for six years on a diet of remorse
        and would look the other way for almost anything.
      pl: >-
        Strażnicy mają jeden statek, pogłębiarkę z namalowanymi kratami, zakotwiczoną tam, gdzie ich
        zdaniem biegnie mur. Kapelan z megafonem informuje cię, że zaraz opuścisz teren zakładu. Nie
        ma silnika ani dział. Ma za to łańcuch, rozpięty tuż pod powierzchnią aż do boi, oraz załogę
        szalupy, która od sześciu lat żywi się skruchą i za byle co spojrzy w inną stronę.
    do:
      - choose:
          - id: bribe
            label: {en: Drop something into their boat, pl: Upuść coś do ich szalupy}
            cost: {any: 1}
          - id: chain
            label: {en: Ride a swell over the chain, pl: Przeskocz łańcuch na fali}
            do:
              - test: tech
                difficulty: 1
                hindered: true
                success: [gain: {xp: 1}]
                failure: [breach: 1]

  - id: emerald-green-water
    scene: [open-sea, fallout, dolphins]
    text:
      en: >-
        After midnight the sea lights up. It is green from one horizon to the other, the exact
        impossible green of the brochure, and every fish in it is drawn in fire. So the old swindler
        did not even make up the name. The skipper says that it is a kind of germ and means a change
        in the weather. You could use the light to go over the side and look at the planking. Or you
        could, for once, just look.
      pl: >-
        Po północy morze się zapala. Jest zielone od horyzontu po horyzont, dokładnie tą niemożliwą
        zielenią z folderu, a każdą rybę narysowano w nim ogniem. Stary kanciarz nie wymyślił więc
        nawet nazwy. Szyper mówi, że to taki zarazek i że idzie zmiana pogody. Przy tym świetle
        można by zejść za burtę i obejrzeć poszycie. Można też, ten jeden raz, po prostu popatrzeć.
    do:
      - choose:
          - id: planks
            label: {en: Caulk by sea-light, pl: Uszczelniaj przy blasku morza}
            when: {ship: breached}
            do: [patch: 2]
          - id: look
            label: {en: Sit on the hatch until it fades, pl: "Siedź na luku, aż zgaśnie"}
            do: [heal: 2]
