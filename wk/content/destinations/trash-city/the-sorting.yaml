destination-card:
  - id: the-sorting
    destination: trash-city
    name: {en: The Sorting, pl: Segregacja}
    icon: recycle
    scene: [trash-city, barrels]
    description:
      en: >-
        Metals rule! Glass prays! Paper counts! Plastics work! General Waste, round the back! Know
        your bin, citizens: the Truck is coming!
      pl: >-
        Metale rządzą! Szkło się modli! Papier liczy! Plastiki tyrają! Zmieszani od tyłu! Znaj swój
        kubeł, obywatelu: Śmieciarka nadchodzi!
    glance: the-sorting-glance
    choices:
      - id: lovers
        label: {en: Take up the lovers' case, pl: Ujmij się za zakochanymi}
        story: the-sorting-lovers
      - id: champion
        label: {en: Stand as a widow's champion, pl: Stań do walki w imieniu wdowy}
        story: the-sorting-champion
      - id: night-shift
        label: {en: Go out with the night shift, pl: Wyjdź z nocną zmianą}
        story: the-sorting-night-shift
        when: {either: [{deed: the-sorting-waste}, {carries: [oilskin, diving-mask, seaweed]}]}

deed:
  - id: the-sorting-waste
    name: {en: you are stamped General Waste, pl: masz pieczątkę Zmieszanych}

  - id: the-sorting-exposed
    name: {en: Lord Girder has lost his front, pl: lord Dźwigar stracił fasadę}
    scope: place

  - id: the-sorting-eloped
    name: {en: you got Clarity and Quire away, pl: Clarity i Quire są razem dzięki tobie}
    afterword:
      en: Clarity and Quire have a daughter, and call her Envelope. She is never sorted.
      pl: Clarity i Quire mają córkę, której dają na imię Koperta. Nikt jej nigdy nie segreguje.

  - id: the-sorting-feud
    name: {en: you made a fool of Lord Girder, pl: lord Dźwigar ma z tobą porachunki}
    afterword:
      en: >-
        Lord Girder curses your name until the wet season, when he goes soft and is reclassified.
      pl: >-
        Lord Dźwigar przeklina twoje imię aż do pory deszczowej, kiedy to rozmięka i zostaje
        przeniesiony do innej frakcji.

  - id: the-sorting-mixed
    name: {en: you worked Noreen's night shift, pl: masz za sobą nocną zmianę u Noreen}
    afterword:
      en: >-
        The holy heaps are still a fortnight from finished. Noreen has put your name on a barrow.
      pl: >-
        Do ukończenia świętych stert wciąż brakuje dwóch tygodni. Noreen nazwała twoim imieniem
        taczkę.

story:
  - id: the-sorting-glance
    scene: [official, machine]
    text:
      en: >-
        "Next! On the belt. Lid off. Rinsed? Rinse it. Arms in. Any food residue? Any batteries? Are
        you now or have you ever been a pizza box? Next! Not you, you're still going. Tap it,
        Doreen. Does it ring? Hold it up. See through it? Fold it. Other way. No, it's making a
        noise. Sir, you've been round twice, you're a dentist, there's no bin for that, appeals are
        on Thursday. Next! Right, you. Magnet coming up. One go each. No jumping."
      pl: >-
        „Następny! Na taśmę. Zakrętkę zdjąć. Płukane? Opłukać. Ręce przy sobie. Resztki jedzenia?
        Baterie? Czy jest lub kiedykolwiek było pudełkiem po pizzy? Następny! Ty nie, ty jedziesz
        dalej. Stuknij, Doreen. Dzwoni? Pod światło. Prześwituje? Złóż. W drugą stronę. Nie, bo
        krzyczy. Proszę pana, pan jedzie trzeci raz, pan jest dentystą, nie ma takiego kubła,
        odwołania w czwartki. Następny! Dobra, teraz ty. Magnes. Jedno podejście. Nie podskakiwać”.
    do:
      - when: {has: {ammo: 2}}
        then:
          - say:
              en: >-
                Clang! "Metal! Beg pardon, your Heaviness. Polish for the luggage! Mind the step!
                One bullet for the Magnet, it's customary."
              pl: >-
                Brzdęk! „Metal! Wasza Ciężkość wybaczy. Wypolerować bagaże! Uwaga, stopień! Jeden
                nabój dla Magnesu, taki zwyczaj”.
          - lose: {ammo: 1}
          - mend-gear: 1
          - repair: 1
        otherwise:
          - say:
              en: >-
                "Nothing. Chute!" Stamp. Drop. Squelch. "Welcome to General Waste, love. No rent, no
                prospects, best parties in town."
              pl: >-
                „Nic. Zsyp!” Pieczątka. Lot. Plask. „Witamy w Zmieszanych, złotko. Zero czynszu,
                zero widoków, najlepsze zabawy w mieście”.
          - remember: the-sorting-waste
          - contamination: 1

  - id: the-sorting-lovers
    scene: [hall, judge]
    text:
      en: >-
        "EXTRA! Glass girl in bin with Paper! Clarity, 19, green! Quire, 20, ruled feint! Load
        contaminated, says judge! Separation at sunset, machine oiled, seats from one tin! No lawyer
        will touch it! EXTRA! Foreigner might! Foreigner seen in law skip, holding old envelope, the
        kind with a window! Foreigner also seen looking at cage! Lock off a bicycle, say experts!
        Girl's mother leaves boat at outfall, denies sandwiches! Paper, chief? You're in it."
      pl: >-
        „DODATEK NADZWYCZAJNY! Szklanka w jednym kuble z Papierem! Clarity, lat 19, zielona! Quire,
        lat 20, w linie! Sędzia: zanieczyszczenie frakcji! Rozdzielenie o zachodzie, maszyna
        naoliwiona, miejsca od puszki! Adwokaci umywają ręce! DODATEK! Nadzieja w kimś z zagranicy!
        Widziano tę osobę w kontenerze z aktami, ze starą kopertą, taką z okienkiem! Widziano ją też
        przy klatce! Eksperci: kłódka od roweru! Matka zostawia łódź przy kolektorze, wypiera się
        kanapek! Gazetkę? Piszą o tobie”.
    do:
      - choose:
          - id: plead
            label: {en: Enter the envelope in evidence, pl: Przedstaw sądowi kopertę}
            do:
              - test: negotiation
                difficulty: 3
                success:
                  - say:
                      en: >-
                        "EXTRA! Paper WITH window! Ancients did it first! Judge faints! New caste,
                        Composites, two hundred couples join by teatime! Lawyer buried in presents!"
                      pl: >-
                        „DODATEK! Papier Z okienkiem! Starożytni byli pierwsi! Sędzia mdleje! Nowa
                        kasta: Wielomateriałowi, dwieście par do podwieczorku! Obrona tonie
                        w prezentach!”
                  - remember: the-sorting-eloped
                  - gain: {any: 3, xp: 2}
                  - draw-gear: 1
                failure:
                  - say:
                      en: >-
                        "EXTRA! Window was PLASTIC! Lovers bolt in uproar! Machine warm, shame to
                        waste it! Lawyer separated from belongings!"
                      pl: >-
                        „DODATEK! Okienko było z PLASTIKU! Kochankowie wieją w zamieszaniu! Maszyna
                        rozgrzana, szkoda marnować! Obrona oddzielona od dobytku!”
                  - remember: the-sorting-eloped
                  - lose-gear: 1
          - id: lock
            label: {en: Have a look at the lock, pl: Obejrzyj zamek}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: >-
                        "EXTRA! Cage empty! Combination was 0000! Mother drops dowry on passing
                        foreigner, calls it a wrist complaint!"
                      pl: >-
                        „DODATEK! Klatka pusta! Szyfr brzmiał 0000! Matka upuszcza posag na kogoś
                        z zagranicy, tłumaczy się nadgarstkiem!”
                  - gain: {meds: 2, water: 2, xp: 1}
                failure:
                  - say:
                      en: >-
                        "EXTRA! Lovers out through bars! Foreigner halfway! Glass guard attends with
                        bottles! Pictures, pages two to nine!"
                      pl: >-
                        „DODATEK! Kochankowie przeszli przez kraty! Pomoc z zagranicy do połowy!
                        Szklana straż przybywa z tulipanami! Ryciny na stronach od drugiej do
                        dziewiątej!”
                  - wounds: 3
              - remember: the-sorting-eloped

  - id: the-sorting-champion
    scene: [matriarch, bushranger]
    text:
      en: >-
        "My lords, Metals and containers! Trial by combat, for one bronze propeller! In the rust
        corner, four hundred kilos, eleven manhole covers, three men to steer him: Lord GIRDER! Says
        it's his aunt! In the other corner, Widow Ethel, Plastic, seventy, found it under her lino!
        Fighting for the widow: this!"

        That's you. Forty to one.

        "He's all front," says the widow. "I did his washing. Bread bags, round the back, two bows.
        Or there's my drain cleaner. Two tins the bucket. I'm robbing myself."
      pl: >-
        „Lordowie, Metale i opakowania! Sąd boży o jedną śrubę okrętową z brązu! W rdzawym
        narożniku: czterysta kilo, jedenaście włazów, trzech ludzi do sterowania, lord DŹWIGAR!
        Twierdzi, że to jego ciotka! W drugim narożniku: wdowa Ethel, Plastik, lat siedemdziesiąt,
        znalazła ją pod linoleum! W imieniu wdowy walczy: to!”

        To ty. Czterdzieści do jednego.

        „Sama fasada” – mówi wdowa. „Prałam mu. Z tyłu reklamówki, dwie kokardki. Albo mam płyn do
        rur. Dwie puszki za wiadro. Dokładam do interesu”.
    do:
      - choose:
          - id: bucket
            label: {en: Buy the bucket, pl: Kup wiadro}
            cost: {value: 2}
            do:
              - say:
                  en: >-
                    "The courtesy rinse! Very sporting! His lordship waves! His lordship's fizzing!
                    There goes a saucepan! Ten to one!"
                  pl: >-
                    „Honorowe płukanie! Piękny gest! Jego lordowska mość macha! Jego lordowska mość
                    musuje! Odpadł rondel! Dziesięć do jednego!”
              - remember: the-sorting-exposed
          - id: behind
            label: {en: Try to get round behind him, pl: Spróbuj zajść go od tyłu}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: >-
                        "Round goes the foreigner! Round goes the lord! Round again! Steersman's
                        been sick! One bow, two bows, OH, it's all come off! Evens!"
                      pl: >-
                        „Zagranica w kółko! Lord w kółko! I jeszcze raz! Sternikowi niedobrze! Jedna
                        kokardka, druga, OJ, wszystko spadło! Jeden do jednego!”
                  - remember: the-sorting-exposed
                failure:
                  - say:
                      en: >-
                        "Left! Front. Right! Front. Left again, and CLONK. Sixty to one!"
                      pl: >-
                        „W lewo! Fasada. W prawo! Fasada. Znów w lewo i BRZDĘK. Sześćdziesiąt do
                        jednego!”
                  - wounds: 1
      - fight:
          type: human
          figure: bushranger
          health: 3
          attack: melee
          dice: [red, white]
          armoured: 2
          abilities:
            - {bonus: enemy-armour, by: -2, when: {deed: the-sorting-exposed}}
          rewards: {ammo: 2, xp: 2}
          defeated:
            - say:
                en: >-
                  "He's down! He's open! He's... CARDBOARD! Cardboard vest! Widow keeps the
                  propeller! Lord swears revenge, damply! Scrap, get your scrap!"
                pl: >-
                  „Leży! Otwarty! To… TEKTURA! Tekturowy podkoszulek! Śruba dla wdowy! Lord rozmięka
                  i przysięga zemstę! Złom, komu złom!”
            - remember: the-sorting-feud
            - draw-gear: 1
          survives:
            - say:
                en: >-
                  "The Topple! He's done the Topple! Girder wins the propeller! What propeller?
                  Widow sold it in round one! He's blaming the foreigner!" She tucks your cut under
                  what's left of you.
                pl: >-
                  „Zwałka! Zrobił Zwałkę! Dźwigar wygrywa śrubę! Jaką śrubę? Wdowa sprzedała ją
                  w pierwszej rundzie! Lord wini zagranicę!” Wdowa wsuwa twoją dolę pod to, co
                  z ciebie zostało.
            - remember: the-sorting-feud
            - gain: {meds: 1}
        name: {en: Lord Girder, pl: Lord Dźwigar}
        icon: black-knight-helm

  - id: the-sorting-night-shift
    scene: [scrapyard, night, crowd]
    text:
      en: >-
        "New? Barrow. Shovel. I'm Noreen. Four holy heaps, right? Day shift sorts them. Heaps get
        finished, Truck comes, everybody's made into something nice. That's religion. Now. Heaps are
        a fortnight off finished. Been a fortnight off for thirty years. Why? Us. Tins in the Glass,
        Glass in the Paper, midnight to five. 'Cause there's no Truck, love. You want to see nine
        thousand people on the kerb in their good hats? Nor me. Perks: keep what you find.
        Questions? Good."
      pl: >-
        „Pierwsza noc? Taczka. Łopata. Jestem Noreen. Cztery święte sterty, tak? Dzienna zmiana
        segreguje. Jak skończy, przyjeżdża Śmieciarka i każdego przerabiają na coś ładnego. Tyle
        religia. Teraz tak. Do końca brakuje dwóch tygodni. Od trzydziestu lat brakuje. Czemu? My.
        Puszki do Szkła, Szkło do Papieru, od północy do piątej. Bo Śmieciarki nie ma, złotko.
        Chcesz oglądać dziewięć tysięcy ludzi przy krawężniku, w odświętnych kapeluszach? Ja też
        nie. Premia: co znajdziesz, twoje. Pytania? I dobrze”.
    do:
      - choose:
          - id: shovel
            label: {en: Put off the end of the world, pl: Odrocz koniec świata}
            do:
              - remember: the-sorting-mixed
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: >-
                        Forty barrows. Two finds. One month of holiness, undone. Dawn: priest, mess,
                        rubber gloves, bliss. "See that?" says Noreen. "Service."
                      pl: >-
                        Czterdzieści taczek. Dwa znaleziska. Miesiąc świętości w plecy. Świt:
                        kapłan, bałagan, gumowe rękawice, błogość. „Widzisz?” – mówi Noreen.
                        „Usługa”.
                  - gain: {gear: 1, xp: 1}
                  - draw-gear: 1
                    working: true
                failure:
                  - say:
                      en: >-
                        Wrong bottle. Whole heap. "Green, brown, clear AND blood," says Noreen, with
                        the tweezers. "That's a week's work, that is. Natural talent."
                      pl: >-
                        Nie ta butelka. Cała sterta. „Zielone, brązowe, białe I krew” – mówi Noreen
                        znad pęsety. „Tydzień roboty w minutę. Samorodny talent”.
                  - gain: {gear: 1}
                  - wounds: 3
          - id: inform
            label: {en: Take the story to the Tower, pl: Donieś o wszystkim Wieży}
            do:
              - say:
                  en: >-
                    "We know," says the High Sorter. "We lease them the barrows. Silence is four
                    tins, sign there." Noreen's rate for informers is one fish, old, in the bed.
                  pl: >-
                    „Wiemy” – mówi Arcysortowniczka. „Wynajmujemy im taczki. Milczenie po cztery
                    puszki, tu podpis”. U Noreen stawka za donos to jedna ryba, stara, do łóżka.
              - gain: {any: 4}
              - contamination: 1
