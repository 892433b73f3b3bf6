destination-card:
  - id: anything-to-declare
    destination: new-zealand
    name: {en: Anything to Declare, pl: Coś do oclenia}
    icon: sniffing-dog
    scene: [new-zealand, night, official]
    description:
      en: >-
        WELCOME TO THE NEW COMMONWEALTH. Please have ready your boots. This country came through the
        Scourge by closing the door promptly, and thanks you for not holding it open.
      pl: >-
        WITAMY W NOWEJ WSPÓLNOCIE. Prosimy przygotować obuwie do kontroli. Nasz kraj przetrwał
        Dopust dzięki niezwłocznemu zamknięciu drzwi i dziękuje za ich nieprzytrzymywanie.
    flavour:
      en: The world has ended. The fine for an apple has not.
      pl: Świat się skończył. Mandat za jabłko obowiązuje.
    glance: anything-to-declare-glance
    choices:
      - id: grant
        label: {en: Apply for disaster relief, pl: Złóż wniosek o zapomogę}
        story: anything-to-declare-grant
      - id: quarantine
        label: {en: Volunteer on the quarantine island, pl: Zgłoś się do pomocy w kwarantannie}
        story: anything-to-declare-quarantine
      - id: shed
        label: {en: Get into the seized goods shed, pl: Dostań się do składu konfiskat}
        story: anything-to-declare-shed
        when: {either: [{deed: anything-to-declare-docket}, {carries: [captains-cap, oilskin]}]}

deed:
  - id: anything-to-declare-docket
    name: {en: Customs has issued a pink docket, pl: celnicy wydali różowy kwit}
    scope: place

  - id: anything-to-declare-client
    name: {en: you are Overseas Distress's only client, pl: twoja sprawa w Urzędzie Niedoli ma numer 1}
    afterword:
      en: >-
        On the strength of your case, the Office of Overseas Distress is given a second window.
        Wiremu Kahu hangs his mother's picture over it.
      pl: >-
        Dzięki twojej sprawie Urząd do spraw Niedoli Zamorskiej dostaje drugie okienko. Wiremu Kahu
        wiesza nad nim zdjęcie matki.

  - id: anything-to-declare-cured
    name: {en: you kept Hut Nine ashore, pl: barak dziewiąty został dzięki tobie na lądzie}
    afterword:
      en: >-
        The six children of Hut Nine grow up with trams and fillings. They still put their beds
        facing west.
      pl: >-
        Sześcioro dzieci z baraku dziewiątego dorasta wśród tramwajów i plomb. Łóżka nadal ustawiają
        na zachód.

  - id: anything-to-declare-towed
    name: {en: you let Hut Nine be towed to sea, pl: barak dziewiąty odholowano na twoich oczach}
    afterword:
      en: >-
        Dr Leota resigns on the Saturday. Her letter is one line long, and is acknowledged with
        every good wish.
      pl: >-
        Doktor Leota odchodzi z pracy w sobotę. Jej pismo ma jedną linijkę. Ministerstwo potwierdza
        odbiór i łączy serdeczności.

special:
  - id: auditor
    number: 29
    name: {en: The Auditor, pl: Rewident}
    icon: stamper
    abilities:
      - {bonus: prices, by: 1}
      - {bonus: charter-cost, by: 1}
      - on: city
        may: true
        do:
          - test: negotiation
            difficulty: 2
            success:
              - gain: {xp: 1}
              - lose-special: auditor
    flavour:
      en: Mr Pell asks everybody for a receipt. Find him a town whose books are worse than yours.
      pl: >-
        Pan Pell od każdego żąda paragonu. Znajdź mu miasto, które ma w księgach większy bałagan niż
        ty.

story:
  - id: anything-to-declare-glance
    scene: [official, dog]
    text:
      en: >-
        ARRIVAL CARD (Form 1). Please print.

        1. Are you bringing in: (a) fruit; (b) honey; (c) soil; (d) fallout?

        2. In the past thirty days, have you been on a farm, in a forest or on fire?

        3. Is your country of residence still there?

        Behind the card, all the lights of Wellington are on. Officer Mereana Tuhiwai lends you her
        pen. Her beagle has sat down by your vehicle. "Look," she says. "My girl's on at seven,
        second recorder. Just tell me if it's going to be a long one."
      pl: >-
        KARTA PRZYJAZDU (formularz 1). Wypełnić drukowanymi.

        1. Czy wwozisz: a) owoce, b) miód, c) glebę, d) opad?

        2. Czy w ciągu ostatnich trzydziestu dni zdarzyło ci się przebywać na farmie, w lesie lub
        w płomieniach?

        3. Czy kraj zamieszkania nadal istnieje?

        Za kartą palą się wszystkie światła Wellington. Celniczka Mereana Tuhiwai pożycza ci
        długopis. Jej beagle usiadł przy twoim pojeździe. „Słuchaj” – mówi. „Córka gra o siódmej,
        drugi flet. Powiedz mi tylko, czy to długo potrwa”.
    do:
      - choose:
          - id: bluff
            label: {en: Nothing to declare, pl: Nie masz nic do oclenia}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: >-
                        OFFICER'S REMARKS: Dog mistaken. Welcome pack issued. Off duty 6.41.
                      pl: >-
                        UWAGI FUNKCJONARIUSZA: Pies się pomylił. Wydano pakiet powitalny. Koniec
                        służby 18.41.
                  - gain: {meds: 1, water: 1}
                failure:
                  - say:
                      en: >-
                        OFFICER'S REMARKS: Hull examined for compartments (drill). None found. Hull
                        now has one. Missed the recorders.
                      pl: >-
                        UWAGI FUNKCJONARIUSZA: Kadłub zbadano pod kątem schowków (wiertarką). Nie
                        stwierdzono. Obecnie jest jeden. Flety przepadły.
                  - breach: 1
          - id: stow
            label: {en: Stow it all where he would have, pl: "Schowaj wszystko tam, gdzie on by schował"}
            when: {deed: windfalls-smuggler}
            secret: true
            do:
              - say:
                  en: >-
                    OFFICER'S REMARKS: Cleanest vessel this year. Traveller most helpful. Welcome
                    pack issued; cannot now find the other welcome packs.
                  pl: >-
                    UWAGI FUNKCJONARIUSZA: Najczystsza jednostka w tym roku. Osoba nad wyraz
                    uczynna. Wydano pakiet powitalny. Pozostałych pakietów nie można znaleźć.
              - gain: {meds: 2, water: 1}
          - id: declare
            label: {en: Declare everything, pl: Zgłoś wszystko}
            do:
              - say:
                  en: >-
                    RECEIPT (pink). Traveller washed. Goods detained, and may be visited at Shed
                    Six. "Ta," she says, already running.
                  pl: >-
                    KWIT (różowy). Osobę umyto. Towar zatrzymano, odwiedziny w Składzie Szóstym.
                    „Dzięki” – rzuca celniczka, już w biegu.
              - lose: {any: 1}
              - cleanse: 1
              - remember: anything-to-declare-docket

  - id: anything-to-declare-grant
    scene: [hall, striplight, official]
    text:
      en: >-
        Dear Applicant,

        Thank you for your enquiry, which is the first that the Office of Overseas Distress has
        received. We were sorry to learn of the end of your civilisation.

        You may be eligible for (a) the Full Grant, with fifty years' interest, subject to light
        oversight by our Mr Pell; or (b) petty cash, on proof of hardship. Your reference number is
        1.

        Yours faithfully, W. Kahu, Counter.

        He has typed it in front of you, and slides it across. "Mum had this desk thirty years," he
        says. "She always said somebody'd come."
      pl: >-
        Szanowni Państwo!

        Dziękujemy za zapytanie, pierwsze w dziejach Urzędu do spraw Niedoli Zamorskiej.
        Z przykrością przyjęliśmy wiadomość o końcu Państwa cywilizacji.

        Może Państwu przysługiwać: a) Pełna Zapomoga z odsetkami za pięćdziesiąt lat, pod łagodnym
        nadzorem naszego pana Pella, albo b) wypłata z kasy podręcznej, po wykazaniu niedostatku.
        Numer sprawy: 1.

        Z poważaniem W. Kahu, okienko.

        Wystukał to przy tobie i przesuwa po ladzie. „Mama siedziała tu trzydzieści lat” – mówi.
        „Zawsze powtarzała, że ktoś przyjdzie”.
    do:
      - choose:
          - id: full
            label: {en: Sign for the Full Grant, pl: Pokwituj Pełną Zapomogę}
            do:
              - say:
                  en: >-
                    ENCLOSED: Stores, assorted, one forklift load. Equipment, one item. Pell, one.

                    He has already done up his seat belt.
                  pl: >-
                    W ZAŁĄCZENIU: zapasy różne, jedna paleta. Sprzęt, sztuk jeden. Pell, sztuk
                    jeden.

                    Zdążył już zapiąć pas.
              - remember: anything-to-declare-client
              - gain: {fuel: 2, ammo: 2, meds: 2}
              - draw-gear: 1
                working: true
              - take-special: auditor
          - id: petty
            label: {en: Show hardship, pl: Wykaż trudne położenie}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: >-
                        FILE NOTE: Applicant described last week. Typist sent home. Paid: contents
                        of tin, contents of first-aid box, staff lunches.
                      pl: >-
                        NOTATKA SŁUŻBOWA: Strona opisała ubiegły tydzień. Maszynistkę zwolniono do
                        domu. Wypłacono: zawartość kasetki, zawartość apteczki, drugie śniadania
                        personelu.
                  - gain: {any: 4, meds: 1, xp: 1}
                failure:
                  - say:
                      en: >-
                        FILE NOTE: Asked how things were, applicant said "not too bad". Declined.

                        "Why'd you say that?" says Wiremu Kahu. "Here. Have my thermos."
                      pl: >-
                        NOTATKA SŁUŻBOWA: Na pytanie, jak leci, strona odparła „jakoś leci”. Odmowa.

                        „I po co było tak mówić?” – wzdycha Wiremu Kahu. „Masz, weź mój termos”.
                  - gain: {water: 1}
              - remember: anything-to-declare-client
      - say:
          en: >-
            P.S. Your own government maintains a Consul, who is always glad of callers. Address
            overleaf.
          pl: >-
            PS Państwa własny rząd utrzymuje konsula, który chętnie przyjmuje gości. Adres na
            odwrocie.
      - hear: rumour-consul

  - id: anything-to-declare-quarantine
    scene: [quack, medic]
    text:
      en: >-
        MINISTRY OF HEALTH to Dr S. Leota, Matiu Island. The complaint in Hut Nine (grey tongue;
        blisters; patients sleep facing west) does not appear in the Schedule. Unscheduled
        complaints cannot be treated. Unless it is identified by Friday, the patients will be
        assisted back to sea. With every good wish.

        "Nineteen people," says Dr Leota. "Six are kids. You're from there. What is it?"

        It is bore rot. Your aunt used kerosene, though you never saw how.
      pl: >-
        MINISTERSTWO ZDROWIA do dr S. Leoty, wyspa Matiu. Dolegliwość z baraku dziewiątego (szary
        język, pęcherze, sen twarzą na zachód) nie figuruje w Wykazie. Dolegliwości spoza Wykazu nie
        podlegają leczeniu. O ile nie zostanie rozpoznana do piątku, chorym udzieli się pomocy
        w powrocie na morze. Łączymy serdeczności.

        „Dziewiętnaście osób” – mówi doktor Leota. „W tym sześcioro dzieci. Jesteś stamtąd. Co to
        jest?”

        To zgnilec studzienny. Twoja ciotka leczyła go naftą, ale nigdy przy tobie.
    do:
      - test: aid
        difficulty: 2
        success:
          - say:
              en: >-
                AMENDMENT TO SCHEDULE: After "Boils", insert "Bore rot (rub it on)". Hut Nine is
                discharged.

                "Sit," says Dr Leota. "Your turn. And I can't see that cupboard from here."
              pl: >-
                ZMIANA WYKAZU: Po haśle „Zgaga” dodaje się „Zgnilec studzienny (nacierać)”. Barak
                dziewiąty wypisano.

                „Siadaj” – mówi doktor Leota. „Teraz ty. A tamtej szafki stąd nie widzę”.
          - remember: anything-to-declare-cured
          - gain: {meds: 3, xp: 2}
          - cure: 1
        failure:
          - story: anything-to-declare-friday

  - id: anything-to-declare-friday
    scene: [quay, night, medic]
    text:
      en: >-
        Regulation 88. No hut shall be removed during a medical trial. A trial begins when one
        healthy volunteer is infected.

        It is Thursday night. She has left the book open beside a patient's cup.
      pl: >-
        Paragraf 88. Nie usuwa się baraku w trakcie badania klinicznego. Badanie rozpoczyna się
        z chwilą zakażenia jednego zdrowego ochotnika.

        Jest czwartek wieczór. Zostawiła otwartą książkę obok kubka jednego z chorych.
    do:
      - choose:
          - id: drink
            label: {en: Drink from the cup, pl: Napij się z kubka}
            do:
              - say:
                  en: >-
                    TRIAL LOG, day 1. Volunteer grey, facing west. Tug sent away. Estimated length
                    of trial: until I retire. S.L.
                  pl: >-
                    DZIENNIK BADANIA, dzień 1. Osoba badana szara, twarzą na zachód. Holownik
                    odesłano. Przewidywany czas trwania: do mojej emerytury. S.L.
              - remember: anything-to-declare-cured
              - gain: {xp: 2, meds: 1}
              - contamination: 3
          - id: leave
            label: {en: Close the book, pl: Zamknij książkę}
            do:
              - say:
                  en: >-
                    HARBOUR LOG, Friday. Outward: one boat, nineteen persons, nineteen packed
                    lunches. Wind easterly. Volunteer paid off in full.
                  pl: >-
                    DZIENNIK PORTU, piątek. Wyszły: jedna łódź, dziewiętnaście osób, dziewiętnaście
                    suchych prowiantów. Wiatr wschodni. Z personelem pomocniczym rozliczono się
                    w całości.
              - remember: anything-to-declare-towed
              - gain: {any: 2}

  - id: anything-to-declare-shed
    scene: [warehouse, elder]
    text:
      en: >-
        HAZARD REGISTER, SHED SIX.

        March. Seized Australian honey has left its jars. Action: cone.

        May. Honey has left its aisle. Action: second cone.

        June. Honey has the forklift. Action: staff reminded that only certificate holders may drive
        the forklift.

        August. Honey has applied for the certificate.

        "Anything unclaimed is yours," says the watchman, from well outside. "Back wall. I'd go now,
        it's on its break."
      pl: >-
        REJESTR ZAGROŻEŃ, SKŁAD SZÓSTY.

        Marzec. Zajęty miód australijski opuścił słoiki. Działanie: pachołek.

        Maj. Miód opuścił alejkę. Działanie: drugi pachołek.

        Czerwiec. Miód ma wózek widłowy. Działanie: przypomniano, że wózek wolno prowadzić wyłącznie
        z uprawnieniami.

        Sierpień. Miód złożył wniosek o uprawnienia.

        „Co nieodebrane, to twoje” – mówi stróż, z bezpiecznej odległości. „Pod tylną ścianą. Idź
        teraz, ma przerwę”.
    do:
      - when: {carries: [lighter, flare-gun]}
        then:
          - say:
              en: >-
                September. Visitor burned a bale of Form 1, contrary to the sign. Honey drowsy, and
                cornering badly.
              pl: >-
                Wrzesień. Gość wbrew zakazowi podpalił belę formularza 1. Miód senny, źle bierze
                zakręty.
          - boon: {bonus: enemy-health, by: -2}
      - fight:
          type: mutant
          figure: wasps
          health: 4
          attack: melee
          dice: [white, green, green]
          rewards: {xp: 1, meds: 1}
          defeated:
            - say:
                en: >-
                  Hazard has crystallised. Two unclaimed items released to visitor. Action: cones
                  returned to store.
                pl: >-
                  Zagrożenie uległo scukrzeniu. Gościowi wydano dwa nieodebrane przedmioty.
                  Działanie: pachołki zdano do magazynu.
            - draw-gear: 2
              working: true
          survives:
            - say:
                en: >-
                  Visitor placed on top shelf, squarely, with due use of horn. Came down with stock
                  adhering. Action: certificate granted.
                pl: >-
                  Gościa odstawiono na górną półkę, równo, z prawidłowym użyciem klaksonu. Zszedł
                  z przyklejonym towarem. Działanie: uprawnienia przyznano.
            - draw-gear: 1
        name: {en: Undeclared Honey, pl: Niezgłoszony miód}
        icon: dripping-honey
