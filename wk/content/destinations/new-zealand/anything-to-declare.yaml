destination-card:
  - id: anything-to-declare
    destination: new-zealand
    name: {en: Anything to Declare, pl: Coś do oclenia}
    icon: sniffing-dog
    scene: [new-zealand, night, official]
    description:
      en: >-
        The New Commonwealth has trams, dentists and a form for everything. It came through the
        Scourge by shutting the door in time, and it would now like a look at the soles of your
        boots.
      pl: >-
        Nowa Wspólnota ma tramwaje, dentystów i formularz na każdą okazję. Przetrwała Dopust, bo w
        porę zamknęła drzwi, a teraz chciałaby obejrzeć twoje podeszwy.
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
        when:
          either:
            - {deed: anything-to-declare-docket}
            - {carries: [captains-cap, oilskin]}

deed:
  - id: anything-to-declare-docket
    name: {en: Customs has issued a pink docket, pl: celnicy wydali różowy kwit}
    scope: place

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
        Wellington has its lights on. All of them, up the hills, like a place where nothing ever
        happened. You are still staring when a white launch comes alongside and Senior Officer
        Mereana Tuhiwai steps aboard in paper overshoes, carrying a beagle. "Kia ora. Any fruit,
        honey, soil, fallout?" She is forty minutes from the end of a double shift and her daughter
        has a recital. The beagle walks once round your vehicle, sits down beside it, and looks at
        you as though you had both hoped for better.
      pl: >-
        W Wellington palą się światła. Wszystkie, aż po szczyty wzgórz, jakby nigdy nic się nie
        stało. Jeszcze się gapisz, gdy do burty dobija biała motorówka i na pokład wchodzi starsza
        celniczka Mereana Tuhiwai, w papierowych ochraniaczach i z beagle'em pod pachą. „Kia ora.
        Owoce, miód, ziemia, opad promieniotwórczy?” Za czterdzieści minut kończy podwójną zmianę, a
        córka ma dziś występ. Pies obchodzi twój wóz, siada przy nim i patrzy tak, jakby spodziewał
        się po tobie czegoś więcej.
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
                        She looks at the dog, the clock and the dog. "He's been off his food," she
                        says, and hands you a visitor's welcome pack. The beagle will remember this.
                      pl: >-
                        Patrzy na psa, na zegarek i znów na psa. „Ostatnio jest nieswój” – mówi i
                        wręcza ci pakiet powitalny. Beagle ci tego nie zapomni.
                  - gain: {meds: 1, water: 1}
                failure:
                  - say:
                      en: >-
                        She sighs, radios somebody to save her a seat, and checks the hull for
                        hidden compartments. The Commonwealth does this with a drill.
                      pl: >-
                        Wzdycha, prosi przez radio, żeby zająć jej miejsce, i sprawdza, czy w
                        kadłubie nie ma skrytek. We Wspólnocie robi się to wiertarką.
                  - breach: 1
          - id: declare
            label: {en: Declare everything, pl: Zgłoś wszystko}
            do:
              - say:
                  en: >-
                    You are hosed down with something that smells of pine. Part of your luggage
                    leaves in tongs. In exchange you get a pink docket, good at Shed Six.
                  pl: >-
                    Spłukują cię czymś, co pachnie sosną. Część bagażu odjeżdża w szczypcach. W
                    zamian dostajesz różowy kwit, do okazania w Składzie Szóstym.
              - lose: {any: 1}
              - cleanse: 1
              - remember: anything-to-declare-docket

  - id: anything-to-declare-grant
    scene: [hall, striplight, official]
    text:
      en: >-
        The Office of Overseas Distress was set up the week after the Scourge, and you are its first
        applicant. The staff come out of the back to look. Wiremu Kahu, who inherited the counter
        from his mother, has tears in his eyes as he explains your options. There is the Full Grant,
        which has been gathering interest for two generations and comes with some light oversight.
        Or there is petty cash, if you can show hardship. Behind him a thin man in a raincoat is
        already, quietly, packing a suitcase.
      pl: >-
        Urząd do spraw Niedoli Zamorskiej powołano tydzień po Dopuście, a twój wniosek jest
        pierwszy. Personel wychodzi z zaplecza, żeby popatrzeć. Wiremu Kahu, który odziedziczył
        okienko po matce, ze łzami w oczach objaśnia ci możliwości. Jest Pełna Zapomoga, od dwóch
        pokoleń obrastająca w odsetki i objęta drobnym nadzorem. Jest też kasa podręczna, o ile
        wykażesz trudne położenie. Za jego plecami chudy człowiek w prochowcu już po cichu pakuje
        walizkę.
    do:
      - choose:
          - id: full
            label: {en: Sign for the Full Grant, pl: Pokwituj Pełną Zapomogę}
            do:
              - say:
                  en: >-
                    It takes a forklift. When the last crate is aboard, the thin man is in your
                    passenger seat with the belt done up. "Pell," he says. "Pretend I'm not here.
                    What was that for?"
                  pl: >-
                    Potrzebny jest wózek widłowy. Po załadunku chudy człowiek siedzi już w twojej
                    kabinie, przypięty pasem. „Pell” – mówi. „Proszę się mną nie przejmować. A to na
                    co poszło?”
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
                        You describe an ordinary Tuesday. Somebody has to go and lie down. They
                        empty the cash tin, then the first-aid box, then their own lunches.
                      pl: >-
                        Opisujesz zwyczajny wtorek. Ktoś musi wyjść i się położyć. Opróżniają dla
                        ciebie kasetkę, potem apteczkę, a na końcu własne śniadaniówki.
                  - gain: {any: 4, meds: 1, xp: 1}
                failure:
                  - say:
                      en: >-
                        Out of habit you say "can't complain", and he has to write it down. Claim
                        declined. He gives you his own thermos, and cannot look at you.
                      pl: >-
                        Z przyzwyczajenia mówisz, że nie narzekasz, a on musi to zaprotokołować.
                        Wniosek oddalony. Oddaje ci własny termos i nie umie spojrzeć ci w oczy.
                  - gain: {water: 1}
      - say:
          en: >-
            At the door, Wiremu mentions that your own country has a man for this sort of thing.
            They exchange Christmas cards.
          pl: W drzwiach Wiremu wspomina, że twój kraj też ma człowieka od takich spraw. Wymieniają kartki na święta.
      - hear: rumour-consul

  - id: anything-to-declare-quarantine
    scene: [quack, medic]
    text:
      en: >-
        Everyone who ever failed the inspection is on Matiu, in the middle of the harbour, with a
        fine view of the trams. Dr Sina Leota has two hundred patients and a library of excellent
        books about diseases that no longer occur. "Hut Nine came in from your side," she says.
        "Grey tongues, blisters, and they all face west when they sleep. If I can't name it by
        Friday, the Ministry tows them back out to sea." You have seen it. Everybody has: it is bore
        rot. Your aunt treated it with kerosene, but you forget at which end.
      pl: >-
        Każdy, kto nie przeszedł kontroli, trafia na Matiu pośrodku zatoki, skąd pięknie widać
        tramwaje. Doktor Sina Leota ma dwustu pacjentów i bibliotekę świetnych książek o chorobach,
        które już nie występują. „Barak dziewiąty przypłynął z twoich stron” – mówi. „Szare języki,
        pęcherze, wszyscy śpią twarzą na zachód. Jeśli do piątku tego nie nazwę, ministerstwo
        odholuje ich na pełne morze”. Znasz to. Każdy zna: to studniówka. Twoja ciotka leczyła ją
        naftą, tylko nie pamiętasz, od której strony.
    do:
      - test: aid
        difficulty: 2
        success:
          - say:
              en: >-
                On Friday Hut Nine is facing in all directions and complaining about the food. Dr
                Leota names the disease after you, gives you a proper going-over and leaves the
                dispensary unlocked.
              pl: >-
                W piątek barak dziewiąty śpi, jak popadnie, i narzeka na jedzenie. Doktor Leota
                nazywa chorobę twoim imieniem, porządnie cię łata i zapomina zamknąć aptekę.
          - gain: {meds: 3, xp: 2}
          - cure: 1
        failure:
          - story: anything-to-declare-friday

  - id: anything-to-declare-friday
    scene: [quay, night, medic]
    text:
      en: >-
        It was the other end. On Thursday night the tug is already tied up at the jetty, and Dr
        Leota is reading the regulations with a torch. She stops. No hut may be removed while a
        medical trial is under way, and a trial needs one healthy volunteer to catch the disease on
        purpose. She does not ask. She just leaves the book open, next to a cup that somebody in Hut
        Nine has been drinking from, and goes to look at the weather.
      pl: >-
        A jednak od drugiej. W czwartek wieczorem holownik stoi już przy pomoście, a doktor Leota
        czyta z latarką przepisy. Nagle przerywa. Nie wolno usunąć baraku, w którym trwa badanie
        kliniczne, a do badania trzeba jednej zdrowej osoby, która zarazi się z własnej woli. O nic
        nie prosi. Zostawia tylko otwartą książkę obok kubka, z którego pił ktoś z dziewiątki, i
        wychodzi sprawdzić, jaka pogoda.
    do:
      - choose:
          - id: drink
            label: {en: Drink from the cup, pl: Napij się z kubka}
            do:
              - say:
                  en: >-
                    The tug goes home empty. You have a vile night, facing west. Dr Leota expects
                    the trial to run for about thirty years.
                  pl: >-
                    Holownik wraca pusty. Masz za sobą ohydną noc, twarzą na zachód. Doktor Leota
                    przewiduje, że badanie potrwa jakieś trzydzieści lat.
              - gain: {xp: 2, meds: 1}
              - contamination: 3
          - id: leave
            label: {en: Close the book, pl: Zamknij książkę}
            do:
              - say:
                  en: >-
                    The Ministry gives them a sound boat and sandwiches. One of them waves. You are
                    paid for your shifts, correctly, to the hour.
                  pl: >-
                    Ministerstwo daje im solidną łódź i kanapki. Ktoś macha z pokładu. Za dyżury
                    płacą ci uczciwie, co do godziny.
              - gain: {any: 2}

  - id: anything-to-declare-shed
    scene: [warehouse, elder]
    text:
      en: >-
        The watchman at Shed Six will lift the bar for anything that looks official. Inside, shelved
        to the rafters, is everything that anyone has tried to bring into the country: rifles,
        stills, a whole aisle of apples. "Unclaimed after ten years, it's yours," he says from the
        doorway. He has not come in since winter. "Stay out of Apiary Products." The unclaimed
        shelves are directly behind Apiary Products, where decades of confiscated Australian honey
        have run together, found the forklift, and begun to drive it.
      pl: >-
        Stróż Składu Szóstego podnosi szlaban przed wszystkim, co wygląda urzędowo. W środku, po sam
        dach, leży to, co próbowano wwieźć do kraju: karabiny, aparatura bimbrownicza, cała alejka
        jabłek. „Czego nikt nie odebrał przez dziesięć lat, to twoje” – mówi z progu. Sam nie
        wchodzi tu od zimy. „Tylko z dala od Produktów Pszczelich”. Rzeczy nieodebrane leżą
        dokładnie za Produktami Pszczelimi, gdzie konfiskowany przez dziesięciolecia australijski
        miód zlał się w jedno, znalazł wózek widłowy i nauczył się nim jeździć.
    do:
      - when: {carries: [lighter, flare-gun]}
        then:
          - say:
              en: >-
                You set light to a bale of blank forms and fan the smoke down the aisle. The
                forklift grows drowsy and starts bumping into things.
              pl: >-
                Podpalasz belę pustych formularzy i wachlujesz dymem w głąb alejki. Wózek robi się
                senny i zaczyna wpadać na regały.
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
                  It sets hard, with the reversing alarm still going. You take your pick of the
                  shelves, and concede on the way out that the Commonwealth may have a point.
                pl: >-
                  Miód tężeje, choć sygnał cofania wciąż piszczy. Wybierasz z półek, co chcesz, i w
                  drodze do wyjścia przyznajesz, że Wspólnota może mieć trochę racji.
            - draw-gear: 2
              working: true
          survives:
            - say:
                en: >-
                  You are lifted, carried the length of the shed and shelved. By the time you have
                  climbed down, something from the next pallet has stuck to your back.
                pl: >-
                  Wózek podnosi cię, wiezie przez cały skład i odkłada na regał. Kiedy złazisz, masz
                  do pleców przyklejone coś z sąsiedniej palety.
            - draw-gear: 1
        name: {en: Undeclared Honey, pl: Niezgłoszony miód}
        icon: dripping-honey
