# The Mechanic, her sister and their father's supercharger. Told on job cards.
encounter:
  - id: quest-mechanic-knock
    name: {en: A Knock, pl: Coś stuka}
    icon: stopwatch
    scene: [garage]
    quest: mechanic
    when: {unless: {deed: quest-mechanic-summoned}}
    text:
      en: >-
        CUSTOMER: Me.

        FAULT: Knock in the blower. Ba built that blower. It has gone on every engine I've owned
        since he died, and it has never knocked.

        OBSERVED: Doesn't speed up when the engine does. Same hot or cold. Once on every left turn,
        once on every right.

        CUSTOMER'S MOOD: Fine. Why.
      pl: >-
        KLIENT: Ja.

        USTERKA: Stuk w sprężarce. Sprężarkę zbudował tata. Od jego śmierci przekładam ją do każdego
        silnika i nigdy nie stukała.

        OBJAWY: Nie przyspiesza z obrotami. Tak samo na zimno i na ciepło. Raz na każdym zakręcie w
        lewo, raz na każdym w prawo.

        NASTRÓJ KLIENTA: Dobry. A co?
    do:
      - remember: quest-mechanic-summoned
      - choose:
          - id: bearing
            label: {en: A worn bearing. Pull the shaft, pl: Zużyte łożysko. Wyjmij wałek}
            do:
              - say:
                  en: "BEARING: Was perfect. Is now nearly perfect. A bearing would have kept time with the engine."
                  pl: "ŁOŻYSKO: Było idealne. Teraz jest prawie idealne. Łożysko stukałoby w rytm silnika."
              - damage: 1
          - id: loose
            label: {en: Something is sliding about. Tip it up, pl: Coś się w środku przesuwa. Przechyl ją}
            do:
              - say:
                  en: "DIAGNOSIS: Correct, obviously."
                  pl: "DIAGNOZA: Trafna, rzecz jasna."
              - gain: {xp: 1}
          - id: heat
            label: {en: The casing has warped. Skim it, pl: Obudowa się spaczyła. Splanuj ją}
            do:
              - say:
                  en: "CASING: Was flat. Is now flat and thinner. A warp would have changed with the heat."
                  pl: "OBUDOWA: Była równa. Teraz jest równa i cieńsza. Spaczona zmieniałaby się z temperaturą."
              - damage: 1
      - say:
          en: >-
            FOUND: One cough-lolly tin, put where only family would think of.

            CONTENTS: "Three years, Thuy. He asked for it to go on his altar. Bring it back, thief.
            Linh. PS Your belt is loose."

            ACTION: None. Belt is not loose.

            LATER: Tightened belt.
          pl: >-
            ZNALEZIONO: Puszkę po dropsach, w miejscu, na które wpadłaby tylko rodzina.

            ZAWARTOŚĆ: „Trzy lata, Thuy. Prosił, żeby stanęła na jego ołtarzyku. Oddaj, złodziejko.
            Linh. PS Masz luźny pasek”.

            CZYNNOŚCI: Żadne. Pasek nie jest luźny.

            PÓŹNIEJ: Naciągnięto pasek.

  - id: quest-mechanic-sister
    name: {en: A Difficult Customer, pl: Trudna klientka}
    icon: spanner
    scene: [garage, mechanic, pump]
    quest: mechanic
    when: {at: city, deed: quest-mechanic-summoned, unless: {deed: quest-mechanic-raced}}
    rumour:
      en: Linh's travelling workshop is in town. You could just happen to need a washer.
      pl: Objazdowy warsztat Linh stoi w mieście. Zawsze może ci akurat zabraknąć podkładki.
    bot: {worth: 9}
    text:
      en: |-
        CUSTOMER: Pham, Linh. Has Ba's tools, Ba's apron and a nerve.
        COMPLAINT: That I left during the funeral.
        OBSERVED: It was after. It was mostly after.
        COMPLAINT: That she nursed him for two years and I sent postcards.
        OBSERVED: They were good postcards.
        WORK REQUIRED: Two dead pumps on the bench. Whoever's runs first is right about everything.
        ESTIMATE: Four minutes.
      pl: |-
        KLIENT: Pham, Linh. Ma narzędzia taty, fartuch taty i tupet.
        REKLAMACJA: Że wyjechałam w trakcie pogrzebu.
        USTALONO: Po pogrzebie. W większości po.
        REKLAMACJA: Że ona go dwa lata pielęgnowała, a ja słałam pocztówki.
        USTALONO: To były ładne pocztówki.
        ZAKRES PRAC: Dwie martwe pompy na stole. Czyja ruszy pierwsza, ta ma rację we wszystkim.
        TERMIN: Cztery minuty.
    do:
      - remember: quest-mechanic-raced
      - choose:
          - id: win
            label: {en: Be right about everything, pl: Miej rację we wszystkim}
            do:
              - test: tech
                difficulty: 4
                success:
                  - say:
                      en: >-
                        RESULT: Three minutes ten. Looked up. She was still on the first screw. Her
                        hands shake now, like his did. Have never enjoyed anything less.
                      pl: >-
                        WYNIK: Trzy minuty dziesięć. Podniosłam głowę. Była przy pierwszej śrubce.
                        Ręce jej się trzęsą, tak jak jemu. Nic mnie nigdy mniej nie ucieszyło.
                  - gain: {xp: 3}
                failure:
                  - say:
                      en: >-
                        RESULT: Stripped a thread, like a customer. She took forty minutes and won.
                        Her hands shake now, like his did. Would have known, if I had visited.
                      pl: >-
                        WYNIK: Zerwałam gwint jak jakiś klient. Dłubała czterdzieści minut i wygrała.
                        Drżą jej ręce, zupełnie jak jemu. Wiedziałabym, gdybym wpadała.
                  - gain: {xp: 1}
          - id: lose
            label: {en: "Drop a washer, and watch her work", pl: "Upuść podkładkę i popatrz, jak pracuje"}
            do:
              - say:
                  en: >-
                    RESULT: Looked for washer for forty minutes. Her hands shake now, like his did.
                    She knew what I was doing. Had her apprentice service my vehicle, out of spite.
                  pl: >-
                    WYNIK: Szukałam podkładki czterdzieści minut. Ręce jej latają, jak tacie pod koniec.
                    Wiedziała, co robię. Na złość kazała uczniowi zrobić mi przegląd.
              - gain: {fuel: 1, xp: 1}
              - repair: 3

  - id: quest-mechanic-altar
    name: {en: Original Parts, pl: Części oryginalne}
    icon: incense
    scene: [dusk, tow-truck, mechanic]
    quest: mechanic
    when:
      terrain: [highway, desert, scrub, mountains]
      deed: quest-mechanic-raced
      unless: {deed: [quest-mechanic-gave, quest-mechanic-kept]}
    rumour:
      en: It is the anniversary of Ba's death. Linh has pulled over, and is cooking for three.
      pl: Rocznica śmierci taty. Linh zjechała na pobocze i gotuje dla trojga.
    bot: {worth: 14}
    text:
      en: >-
        SITE: Linh's tailgate. Photo, incense, five oranges. A clean space the size of a blower.

        HER VIEW: He asked. He worked every day for fifty years and he would like to sit down.

        MY VIEW: At 3,000 revs it makes a noise through its teeth. Tss-tss. It's the noise he made
        when you passed him the wrong spanner. It is the only place he still makes it.

        CAN PART BE COPIED: Tried six times. They just work.

        IN STOCK: One.
      pl: >-
        MIEJSCE: Klapa wozu Linh. Zdjęcie, kadzidło, pięć pomarańczy. Wytarte z kurzu miejsce
        wielkości sprężarki.

        JEJ ZDANIE: Prosił. Pracował dzień w dzień przez pięćdziesiąt lat i chciałby usiąść.

        MOJE ZDANIE: Przy 3000 obrotów ona cyka przez zęby. Tss-tss. Tak robił, kiedy mu się podało
        zły klucz. Już tylko tam tak robi.

        CZY DA SIĘ DOROBIĆ: Sześć prób. Wszystkie po prostu działają.

        NA STANIE: Jedna.
    do:
      - choose:
          - id: give
            label: {en: Let him sit down, pl: Daj mu usiąść}
            do:
              - story: quest-mechanic-quiet
              - take-special: half-the-tools
              - damage: 2
          - id: keep
            label: {en: Keep him running, pl: Niech dalej chodzi}
            do:
              - story: quest-mechanic-mirror
              - take-special: bas-blower
              - lose-gear: 1

story:
  - id: quest-mechanic-quiet
    scene: [night, tow-truck, mechanic]
    text:
      en: >-
        WORK DONE: Four bolts. Have undone them a hundred times. Took an hour.

        RESULT: He looks comfortable. Linh split the tools into two piles, gave me the better one,
        and said it was the worse one.

        ROAD TEST: Rough. Very quiet. Stopped to adjust something, and picked up the wrong spanner.
        Heard the noise. It was me.

        CHARGE: None. Family.
      pl: >-
        WYKONANO: Cztery śruby. Odkręcałam je sto razy. Zeszła godzina.

        WYNIK: Chyba mu wygodnie. Linh podzieliła narzędzia na dwie kupki, dała mi lepszą i
        powiedziała, że to gorsza.

        JAZDA PRÓBNA: Szarpie. Bardzo cicho. Stanęłam coś dokręcić i wzięłam zły klucz. Usłyszałam
        cyknięcie. To ja.

        DO ZAPŁATY: Nic. Rodzina.
    do: [remember: quest-mechanic-gave]
  - id: quest-mechanic-mirror
    scene: [highway, night, mechanic]
    text:
      en: >-
        WORK DONE: None.

        RESULT: Linh took back what I'd borrowed. Then she lifted my bonnet and, with those hands,
        gave one screw a quarter turn. Said if I was going to keep him working I could at least do
        it properly. Said not to come next year.

        ROAD TEST: Has never gone like it. Tss-tss, all the way to the horizon. Mirror faulty: she
        is still in it.

        CHARGE: Outstanding.
      pl: >-
        WYKONANO: Nic.

        WYNIK: Linh zabrała, co od niej pożyczyłam. Potem podniosła mi maskę i tymi swoimi rękami
        dokręciła jedną śrubkę o ćwierć obrotu. Że skoro ma dalej harować, to niech chociaż
        porządnie. I żebym za rok nie przyjeżdżała.

        JAZDA PRÓBNA: Wóz nigdy tak nie szedł. Tss-tss aż po horyzont. Lusterko do wymiany: ciągle
        ją w nim widać.

        DO ZAPŁATY: Zaległe.
    do: [remember: quest-mechanic-kept]

deed:
  - id: quest-mechanic-summoned
    name: {en: you found your sister's note, pl: masz liścik od siostry}
  - id: quest-mechanic-raced
    name: {en: you have seen Linh's hands, pl: "wiesz, co się dzieje z rękami Linh"}
  - id: quest-mechanic-gave
    name: {en: Ba's blower is on his altar, pl: sprężarka taty stoi na jego ołtarzyku}
    afterword:
      en: >-
        The sign says PHAM & PHAM, and you still argue about which is which. Linh listens to the
        engines, and you are her hands.
      pl: >-
        Na szyldzie widnieje PHAM I PHAM, a wy wciąż się kłócicie, czyje nazwisko jest pierwsze.
        Linh słucha silników, a ty jesteś jej rękami.
  - id: quest-mechanic-kept
    name: {en: you kept Ba's blower, pl: sprężarka taty została u ciebie}
    afterword:
      en: >-
        Your father has now been round Australia eleven times. You send Linh postcards. After some
        years a lolly tin turns up in the air filter, with nothing in it but a lolly.
      pl: >-
        Twój ojciec objechał już Australię jedenaście razy. Wysyłasz Linh pocztówki. Po latach
        znajdujesz w filtrze powietrza puszkę, a w niej tylko jednego dropsa.

special:
  - id: half-the-tools
    number: 66
    knight: mechanic
    name: {en: Half of Ba's Tools, pl: Połowa narzędzi taty}
    icon: toolbox
    abilities:
      - on: camp
        cost: {gear: 1}
        do: [{draw-gear: 2, working: true}]
      - {dice: [green], when: {skill: tech}}
    flavour:
      en: Inside most things, he used to say, there are two better things.
      pl: Mawiał, że w każdej rzeczy siedzą dwie lepsze.
  - id: bas-blower
    number: 67
    knight: mechanic
    name: {en: Ba's Blower, pl: Sprężarka taty}
    icon: turbine
    abilities:
      - {bonus: speed, by: 2, when: {vehicle: damaged, unless: {vehicle: wreck}}}
      - {dice: [red], when: {tactic: ram}}
    flavour:
      en: He always did his best work when something was wrong.
      pl: Zawsze pracował najlepiej, kiedy coś było zepsute.
