encounter:
  - id: debts-mother-pruitt
    name: {en: Mother Pruitt, pl: Matka Pruittów}
    icon: old-lantern
    scene: [open-sea, fog, skiff]
    when: {at: sea, deed: muttonbird-season-dark}
    text:
      en: >-
        A light has been following you since dusk. It is steady and yellow, and you have seen it
        before.

        The woman at the tiller is tiny, and has a shotgun across her knitting. "I made the curtains
        for that hut," she says. "That lamp was their father's. It put them both through school."
      pl: >-
        Od zmierzchu płynie za tobą światło. Jest spokojne, żółte i skądś je znasz.

        Kobieta przy sterze jest drobniutka, a na robótce trzyma dubeltówkę. „Sama szyłam firanki do
        tej chaty” – mówi. „Latarnię mieli po ojcu. Obu z niej wykształciłam”.
    do:
      - choose:
          - id: pay
            label: {en: Pay her for the lamp, pl: Zapłać jej za latarnię}
            cost: {value: 2}
            do:
              - say:
                  en: >-
                    She counts it twice. "That's the lamp," she says, and drops astern, and you do
                    not see her turn for home.
                  pl: >-
                    Liczy dwa razy. „To za latarnię” – mówi i zostaje za rufą. Nie widać, żeby
                    zawracała.
          - id: stand
            label: {en: Tell her what it cost, pl: "Powiedz jej, czyim kosztem"}
            do:
              - fight:
                  type: human
                  figure: skiff
                  health: 2
                  attack: ranged
                  dice: [green, green]
                  parley: 2
                  rewards: {fuel: 1, xp: 1}
                  survives:
                    - breach: 1
                name: {en: Mother Pruitt, pl: Matka Pruittów}
                icon: old-lantern

  - id: debts-hut-nine
    name: {en: Facing West, pl: Twarzą na zachód}
    icon: paper-boat
    scene: [doldrums, dusk, rowboat]
    when: {at: sea, deed: anything-to-declare-towed}
    text:
      en: >-
        It is a sound boat, with a Commonwealth number. The lunch papers have been folded and kept.
        Of nineteen, you count twelve, all looking at the sunset, and one of the children turns
        round and knows you.

        "It's the doctor," she tells the others. "I said they'd send somebody."
      pl: >-
        To solidna łódź, z numerem Wspólnoty. Papierki po prowiancie złożono i zachowano.
        Z dziewiętnaściorga naliczasz dwanaścioro. Wszyscy patrzą na zachód słońca, aż jedno
        z dzieci odwraca się i cię poznaje.

        „To z ambulatorium” – mówi do reszty. „Mówiłam, że kogoś przyślą”.
    do:
      - choose:
          - id: dose
            label: {en: Be the doctor, pl: Zajmij się chorymi}
            cost: {meds: 1}
            do:
              - say:
                  en: >-
                    You rub it on. That was all it ever was. You give them a bearing for Eden, and
                    they thank you, which is the worst part.
                  pl: >-
                    Trzeba było nacierać. Tylko tyle. Podajesz im kurs na Eden, a oni dziękują i to
                    jest najgorsze.
              - gain: {xp: 1}
          - id: tow
            label: {en: "Take them aboard, sickness and all", pl: Weź ich na pokład razem z chorobą}
            do:
              - say:
                  en: >-
                    You put them off at the first fishing boat. By then your own tongue is grey.
                  pl: >-
                    Przesadzasz ich na pierwszy napotkany kuter. Język masz już wtedy szary.
              - contamination: 2
              - gain: {xp: 1}
          - id: pass
            label: {en: Throw them a can and hold your course, pl: Rzuć im kanister i trzymaj kurs}
            do:
              - say:
                  en: She waves for as long as you can see her.
                  pl: Macha, dopóki ją widać.
              - lose: {water: 1}

  - id: debts-kuia
    name: {en: The Long Road, pl: Długa droga}
    icon: eel
    scene: [open-sea, night, eel]
    when: {at: sea, deed: the-river-sues-kuia}
    text:
      en: >-
        Something longer than the boat is keeping pace in the dark. It rolls, and the moon runs down
        a row of stitches. She has a thousand miles to go and will not eat again, but she has come
        out of her way.
      pl: >-
        Coś dłuższego od łodzi płynie obok w ciemności. Obraca się i księżyc przebiega po rzędzie
        szwów. Kuia ma przed sobą tysiąc mil i już nigdy nie będzie jadła, ale nadłożyła drogi.
    do:
      - choose:
          - id: follow
            label: {en: Steer where she steers, pl: Steruj za nią}
            do:
              - say:
                  en: >-
                    She takes you over a place where a river comes up out of the sea bed, sweet and
                    cold. When you look up from the bucket she has gone on.
                  pl: >-
                    Prowadzi cię tam, gdzie z dna morza bije rzeka, słodka i zimna. Kiedy podnosisz
                    głowę znad wiadra, już jej nie ma.
              - gain: {water: 2}
              - cleanse: 1
          - id: touch
            label: {en: Reach down and take the stitches out, pl: Wychyl się i zdejmij jej szwy}
            do:
              - say:
                  en: >-
                    It has healed well. She leans on the hull while you work, and leaves every seam
                    of it sealed with slime.
                  pl: >-
                    Ładnie się zagoiło. Przez cały zabieg opiera się o kadłub i zostawia każdą
                    szparę zaklejoną śluzem.
              - patch: 1
              - gain: {xp: 1}

  - id: debts-bumboat
    name: {en: The Bumboat, pl: Pływający kram}
    icon: shopping-cart
    scene: [open-sea, day, junk]
    when:
      at: sea
      deed:
        - buckets-down-glazed
        - buckets-down-midwife
        - the-seam-five
        - the-seam-beach
        - the-seam-ibis
        - the-sorting-eloped
    text:
      en: >-
        "Ahoy! Trash City Mail and General! Bootlaces, bilge corks, bad news! Hang on. Hang on, I
        know that face, I've got something for that face. Stop the engine, Mum! It's under the
        onions!"
      pl: >-
        „Ahoj! Poczta i Towary Różne z Miasta Śmieci! Sznurówki, korki, złe wieści! Zaraz. Zaraz, ja
        znam tę twarz, ja coś dla tej twarzy mam. Mamo, gaś silnik! Leży pod cebulą!”
    do:
      - choose:
          - id: bailers
            label: {en: Take delivery of two Bailers, pl: Odbierz dwoje Wiadrowych}
            when: {deed: buckets-down-glazed}
            secret: true
            do:
              - say:
                  en: >-
                    "Compliments of the basement!" Four minutes: bilge dry, seams caulked, rain
                    barrel full. They spend a fifth looking out of your porthole.
                  pl: >-
                    „Z pozdrowieniami od piwnicy!” Cztery minuty: zęza sucha, szpary uszczelnione,
                    beczka pełna deszczówki. Piątą spędzają przy twoim bulaju.
              - patch: 2
              - gain: {water: 1}
          - id: oola
            label: {en: Open Oola's parcel, pl: Otwórz paczkę od Ooli}
            when: {deed: buckets-down-midwife}
            secret: true
            do:
              - say:
                  en: >-
                    "Godparent's share! Cake, one slice. Gin, medicinal. Footprint, on a napkin,
                    note the shoe."
                  pl: >-
                    „Dola chrzestnych! Tort, kawałek. Dżin, leczniczy. Odcisk stópki na serwetce,
                    proszę zauważyć bucik”.
              - heal: 2
              - gain: {meds: 1}
          - id: copper
            label: {en: Sign for a coil of copper, pl: Pokwituj zwój miedzi}
            when: {deed: the-seam-five}
            secret: true
            do:
              - say:
                  en: '"From five admirers! Not stolen, it says here. Five times."'
                  pl: „Od pięciorga wielbicieli! Niekradziona, tu jest napisane. Pięć razy”.
              - gain: {any: 2}
          - id: fish
            label: {en: Unwrap the Howletts' first fish, pl: Rozpakuj pierwszą rybę Howlettów}
            when: {deed: the-seam-beach}
            secret: true
            do:
              - say:
                  en: >-
                    "They found the beach! They dug for this for two days before anyone told them."
                  pl: >-
                    „Znaleźli plażę! Tej ryby dwa dni szukali łopatami, zanim ktoś im powiedział”.
              - heal: 3
          - id: ibis
            label: {en: See what the ibis wants, pl: "Sprawdź, czego chce ibis"}
            when: {deed: the-seam-ibis}
            secret: true
            do:
              - say:
                  en: >-
                    "Paid his own fare!" He walks the length of the stock, puts his beak into one
                    sack, and gives you the look. "Oh, not that one. Oh, go on, then."
                  pl: >-
                    „Sam zapłacił za bilet!” Ibis obchodzi towar, wsadza dziób w jeden worek
                    i patrzy znacząco. „Tylko nie ten. A, niech będzie, bierz”.
              - draw-gear: 1
          - id: wedding
            label: {en: Read the wedding notice, pl: Przeczytaj zawiadomienie o ślubie}
            when: {deed: the-sorting-eloped}
            secret: true
            do:
              - say:
                  en: >-
                    "Message in a bottle! Her idea and his! Married Tuesday, shop in Adelaide, do
                    call, fare enclosed."
                  pl: >-
                    „List w butelce! Wspólne dzieło młodej pary! Ślub we wtorek, sklep w Adelaide,
                    zapraszają, na drogę w załączeniu”.
              - gain: {fuel: 1}
              - heal: 1
          - id: browse
            label: {en: Ask to see the stock instead, pl: Obejrzyj raczej towar}
            do:
              - barter: 3

  - id: debts-founder
    name: {en: The Return Game, pl: Rewanż}
    icon: rolling-dices
    scene: [camp, dusk, official, table]
    when: {at: australia, deed: permanent-collection-rematch}
    text:
      en: >-
        A green table has been set up beside the road, under a black umbrella. The young woman has
        never been out of doors before, and keeps her eyes on the cloth. She has carried the urn all
        the way from Hobart in a tea cosy.

        "He couldn't settle," she says. "One cut of the cards."
      pl: >-
        Przy drodze, pod czarnym parasolem, stoi zielony stolik. Dziewczyna pierwszy raz w życiu
        jest pod gołym niebem i nie odrywa oczu od sukna. Całą drogę z Hobart niosła urnę
        w ocieplaczu na imbryk.

        „Nie mógł sobie znaleźć miejsca” – mówi. „Jedno przełożenie kart”.
    do:
      - choose:
          - id: throw
            label: {en: Let the old man win, pl: Daj staruszkowi wygrać}
            cost: {value: 1}
            do:
              - say:
                  en: >-
                    She sees you do it. "He's so pleased," she says, and on the way home she looks
                    up once or twice.
                  pl: >-
                    Ona to widzi. „Bardzo się ucieszył” – mówi, a w drodze do domu raz czy dwa
                    podnosi wzrok.
              - gain: {xp: 1}
          - id: cut
            label: {en: Cut the cards, pl: Przełóż karty}
            do:
              - roll:
                  - up-to: 4
                    do:
                      - say:
                          en: The king. A little ash puffs out from under the lid.
                          pl: Król. Spod wieczka ulatuje obłoczek popiołu.
                      - lose: {any: 2}
                  - up-to: 8
                    do:
                      - say:
                          en: >-
                            The two of clubs, for him. She listens. "He says, best of five."
                          pl: >-
                            Dla niego dwójka trefl. Dziewczyna nasłuchuje. „Mówi, że do trzech
                            wygranych”.
                      - gain: {any: 3}

  - id: debts-bailiff
    name: {en: Final Demand, pl: Ostateczne wezwanie}
    icon: scroll-unfurled
    scene: [roadhouse, glare, brute, official]
    when: {at: australia, deed: [the-sorting-feud, the-seam-valuer]}
    text:
      en: >-
        "That's the one! Skip and Tipper, Trash City, debts, grudges and removals. I'm Skip. That's
        Tipper. To crossing one sea, two tins. To finding you, one tin. To the original complaint,
        see over. Cash, goods or Tipper?"
      pl: >-
        „To ta osoba! Kubeł i Wywrotka, Miasto Śmieci, długi, urazy, przeprowadzki. Ja jestem Kubeł.
        To jest Wywrotka. Za przeprawę przez morze dwie puszki. Za odszukanie jedna. Roszczenie
        właściwe: patrz odwrotna strona. Gotówka, towar czy Wywrotka?”
    do:
      - choose:
          - id: apology
            label:
              en: Swear in writing that Lord Girder is solid iron
              pl: Poświadcz, że lord Dźwigar jest z litego żelaza
            when: {deed: the-sorting-feud}
            secret: true
            do:
              - say:
                  en: '"Lovely. And he wants a bit of your vehicle, to wear."'
                  pl: „Ślicznie. Lord życzy sobie jeszcze kawałek twojego pojazdu. Do noszenia”.
              - damage: 1
          - id: coins
            label: {en: Offer to pay in Howlett coins, pl: Zaproponuj zapłatę w monetach Howlettów}
            when: {deed: the-seam-valuer}
            secret: true
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: >-
                        "Can't say they're worthless, can I? Bank's full of them." You hand him
                        nothing, carefully. He gives you change.
                      pl: >-
                        „No przecież nie powiem, że są nic niewarte. Bank ma ich pełno”. Ostrożnie
                        wręczasz mu nic. Wydaje resztę.
                  - gain: {any: 2}
                failure:
                  - say:
                      en: '"They crashed on Monday. Tipper, the luggage."'
                      pl: „W poniedziałek był krach. Wywrotka, bagaże”.
                  - lose: {any: 3}
          - id: tipper
            label: {en: Choose Tipper, pl: Wybierz Wywrotkę}
            do:
              - fight:
                  type: human
                  figure: brute
                  health: 3
                  attack: melee
                  dice: [green, white, white]
                  rewards: {any: 1, xp: 1}
                  survives:
                    - lose: {any: 2}
                name: {en: Tipper, pl: Wywrotka}
                icon: brute

  - id: debts-saucepan-lid
    name: {en: The Fifth, pl: Piąte}
    icon: cooking-pot
    scene: [camp, night, matriarch, campfire]
    when: {at: australia, deed: the-seam-four}
    text:
      en: >-
        She is sitting at your fire when you come back with the wood. She has the saucepan lid in
        her lap, worn down on one side to a half moon.

        "I'm not going to do anything," she says. "I just wanted to see what you got for it."
      pl: >-
        Kiedy wracasz z chrustem, siedzi przy twoim ognisku. Na kolanach trzyma pokrywkę od rondla,
        z jednej strony startą w półksiężyc.

        „Nic ci nie zrobię” – mówi. „Chciałam tylko zobaczyć, ile za to dali”.
    do:
      - choose:
          - id: give
            label: {en: Give her the price of it, pl: Oddaj jej tę zapłatę}
            cost: {fuel: 2}
            do:
              - say:
                  en: >-
                    She pours it out on the ground, slowly, to the last drop. Then she tells you
                    about him, and you are allowed to listen.
                  pl: >-
                    Wylewa wszystko na ziemię, powoli, do ostatniej kropli. Potem opowiada o nim,
                    a tobie wolno słuchać.
              - gain: {xp: 1}
          - id: show
            label: {en: Show her, pl: Pokaż jej}
            do:
              - say:
                  en: >-
                    She looks at each thing, and nods. In the morning she has gone, and the lid is
                    on your seat. You do not sleep properly for a week.
                  pl: >-
                    Ogląda każdą rzecz i kiwa głową. Rano już jej nie ma, a pokrywka leży na twoim
                    siedzeniu. Przez tydzień nie możesz porządnie zasnąć.
              - contamination: 2

  - id: debts-well
    name: {en: Secured, pl: Zabezpieczono}
    icon: well
    scene: [homestead, glare, soldier, well]
    when: {at: australia, deed: the-relief-of-australia-wells}
    text:
      en: >-
        Old Mrs Abdulla has never refused anyone a drink. She is sitting outside her own fence on a
        kitchen chair. The well has a new lid, a padlock and a Commonwealth marine.

        "They had my name on a list," she says. "Spelt right, too. Who'd know how to spell it?"
      pl: >-
        Stara pani Abdulla nikomu jeszcze nie odmówiła wody. Siedzi na kuchennym krześle, przed
        własnym płotem. Studnia ma nową klapę, kłódkę i żołnierza Wspólnoty.

        „Mieli mnie na liście” – mówi. „Nawet bez błędu. Kto by wiedział, jak to się pisze?”
    do:
      - choose:
          - id: own
            label: {en: "Tell her who, and see to the marine", pl: Przyznaj się i zajmij żołnierzem}
            do:
              - fight:
                  type: human
                  figure: soldier
                  health: 3
                  attack: ranged
                  dice: [green, white]
                  parley: 2
                  rewards: {xp: 1}
                  defeated:
                    - say:
                        en: >-
                          She draws you the first bucket, since she has never refused anyone. She
                          does not ask you in.
                        pl: >-
                          Pierwsze wiadro wyciąga dla ciebie, bo nikomu nie odmawia. Do domu nie
                          zaprasza.
                    - gain: {water: 2}
                name: {en: Commonwealth Marine, pl: Żołnierz Wspólnoty}
                icon: guards
          - id: quiet
            label: {en: Say that you can't imagine, pl: "Powiedz, że nie masz pojęcia"}
            do:
              - say:
                  en: >-
                    You leave her some of your own water. She says that there are still good people
                    about.
                  pl: >-
                    Zostawiasz jej trochę własnej wody. Mówi, że są jeszcze dobrzy ludzie.
              - lose: {water: 1}

  - id: debts-relief-four
    name: {en: Radio Check, pl: Próba łączności}
    icon: radio-tower
    scene: [radio-mast, night]
    when: {at: australia, deed: [holding-pattern-known, holding-pattern-lit]}
    text:
      en: >-
        Your radio has not worked for years.

        "Relief Four, to my friend on the ground. I have widened my circle a little. Nobody has
        noticed. Do you need anything? Please need something."
      pl: >-
        Twoje radio nie działa od lat.

        „Pomoc Cztery do bratniej duszy na ziemi. Trochę poszerzyłem krąg. Nikt nie zauważył.
        Potrzebujesz czegoś? Proszę, potrzebuj”.
    do:
      - choose:
          - id: lamps
            label: {en: Lay out two rows of lamps for it, pl: Ułóż mu dwa rzędy świateł}
            when: {deed: holding-pattern-lit}
            secret: true
            do:
              - say:
                  en: >-
                    It comes down your little runway at the height of a shed, for practice, and sets
                    a crate on the end like an egg.
                  pl: >-
                    Przechodzi nad twoim małym pasem na wysokości szopy, dla wprawy, i na końcu
                    składa skrzynię jak jajko.
              - gain: {any: 3}
          - id: drop
            label: {en: Say that you are a victim of the emergency, pl: Zgłoś się jako ofiara katastrofy}
            do:
              - say:
                  en: '"Oh, thank you," it says. The parachute does not quite open.'
                  pl: „Och, dziękuję” – mówi. Spadochron nie całkiem się otwiera.
              - gain: {meds: 2}
              - damage: 1
          - id: talk
            label: {en: Ask what it can see, pl: "Zapytaj, co widzi"}
            do:
              - say:
                  en: It tells you until dawn. It has never been asked.
                  pl: Opowiada do świtu. Nikt go dotąd nie pytał.
              - rumour: 1
              - gain: {xp: 1}

  - id: debts-department
    name: {en: Recovery Programme, pl: Program ochrony gatunku}
    icon: delivery-drone
    scene: [deck, dawn, steel-gulls]
    when: {at: sea, deed: predator-free-endangered}
    text:
      en: >-
        A green drone settles on the rail and unrolls a slip.

        DEAR SPECIMEN. You are leaving the sanctuary. The Department respects your migration, and
        asks you to hold still.
      pl: >-
        Na relingu siada zielony dron i wysuwa karteczkę.

        SZANOWNY OKAZIE! Opuszczasz rezerwat. Departament szanuje twoją migrację i prosi, żeby się
        nie ruszać.
    do:
      - choose:
          - id: still
            label: {en: Submit to the survey, pl: Poddaj się badaniu}
            do:
              - say:
                  en: >-
                    You are weighed in a bag, wormed and released. You have not felt so well in
                    years.
                  pl: >-
                    Ważenie w worku, odrobaczanie, wypuszczenie na wolność. Od lat nie było ci tak
                    dobrze.
              - heal: 2
              - cleanse: 1
          - id: display
            label: {en: Feign a broken wing, pl: Udawaj złamane skrzydło}
            do:
              - say:
                  en: >-
                    It leaves supplementary feed, and backs away so that you will not become tame.
                  pl: >-
                    Zostawia karmę i wycofuje się, żeby cię nie oswoić.
              - gain: {water: 1, meds: 1}
