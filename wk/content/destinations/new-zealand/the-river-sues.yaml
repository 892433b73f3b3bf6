destination-card:
  - id: the-river-sues
    destination: new-zealand
    name: {en: The River Sues, pl: Rzeka wnosi pozew}
    icon: river
    scene: [new-zealand, rain, official]
    description:
      en: >-
        IN THE HIGH COURT. Between the Whanganui River, a person, plaintiff, and the New
        Commonwealth, which has dammed it, defendant. Witnesses wanted.
      pl: >-
        SĄD NAJWYŻSZY. Sprawa z powództwa rzeki Whanganui, osoby, przeciwko Nowej Wspólnocie, która
        ją przegrodziła. Poszukuje się świadków.
    flavour:
      en: The plaintiff is asked not to rise.
      pl: Powódka proszona jest o niewstawanie.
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

  - id: the-river-sues-spoke
    name: {en: you spoke for the Whanganui, pl: rzeka Whanganui miała w tobie świadka}
    afterword:
      en: >-
        When the people of the Whanganui recite who stood by the river, your name comes near the
        end, between a judge and an eel.
      pl: >-
        Kiedy ludzie znad Whanganui wyliczają tych, którzy stanęli przy rzece, twoje imię pada pod
        koniec, między sędzią a węgorzem.

  - id: the-river-sues-bought
    name: {en: you swore that one gets used to it, pl: w aktach stoi twoje „można przywyknąć”}
    afterword:
      en: >-
        Your five words are carved over the gate of the second dam. No water has tasted quite right
        since.
      pl: >-
        Twoje słowa wykuto nad bramą drugiej tamy. Od tamtej pory żadna woda nie smakuje ci jak
        trzeba.

  - id: the-river-sues-kuia
    name: {en: you carried Kuia to the sea, pl: Kuia dotarła do morza na twoich barkach}
    afterword:
      en: >-
        Two springs later the Whanganui is thick with elvers, clear as glass. Nanny Pare says that
        they have your stitching.
      pl: >-
        Dwie wiosny później w Whanganui roi się od węgorzyków, przejrzystych jak szkło. Babcia Pare
        twierdzi, że mają twój ścieg.

  - id: the-river-sues-loosed
    name: {en: you cut the river loose, pl: rzeka zawdzięcza ci wolność}
    afterword:
      en: >-
        The inquiry finds that the river let itself out. Hemi Ranginui never does get his hacksaw
        back.
      pl: >-
        Komisja ustala, że rzeka wyszła sama. Hemi Ranginui nigdy nie odzyskuje swojej piłki do
        metalu.

story:
  - id: the-river-sues-glance
    scene: [fiord, glare, judge]
    text:
      en: >-
        You run aground where the chart shows four fathoms. A man in a barrister's gown walks out
        over the mud, stops at a proper distance, and lifts his voice.

        "Come ashore, stranger, come ashore. Bring your dead with you, and we will weep for them
        with ours. There stands the mountain, who has not moved. Here lies the river, who carried my
        mother's mother, and her mother, and the canoe before them. You find our elder in bed, and
        thin, and unable to rise to you. We are ashamed. It is not how you would have been met.
        Still: you are met, you are met, you are all of you met."

        Then he comes up to the rail. "Hemi Ranginui, for the plaintiff. Now you say what water
        you're from, and tip a bit in. Or you can just push. No offence taken."
      pl: >-
        Siadasz na mieliźnie tam, gdzie mapa pokazuje cztery sążnie. Przez błoto idzie człowiek
        w adwokackiej todze, staje w należytej odległości i podnosi głos.

        „Zejdź na brzeg, gościu, zejdź na brzeg. Przyprowadź swoich zmarłych, a opłaczemy ich razem
        z naszymi. Tam stoi góra, która się nie ruszyła. Tu leży rzeka, która niosła matkę mojej
        matki i jej matkę, a przed nimi łódź. Zastajesz naszą starszą w łożu, wychudłą, niezdolną
        wstać na twoje powitanie. Wstyd nam. Nie tak by cię przyjęła. A jednak: witaj, witaj, po
        trzykroć witaj”.

        Potem podchodzi do burty. „Hemi Ranginui, pełnomocnik powódki. Teraz ty mówisz, znad jakiej
        jesteś wody, i trochę odlewasz. Albo po prostu pchasz. Nikt się nie obrazi”.
    do:
      - choose:
          - id: greet
            label: {en: Introduce yourself and pour, pl: Przedstaw się i ulej}
            cost: {water: 1}
            do:
              - say:
                  en: >-
                    "Number Two Bore," you say, "and the tank behind the pub." He repeats it to the
                    river, with the same ceremony as the mountain. A little water comes up the
                    channel, the wrong way, and lifts you.
                  pl: >-
                    „Odwiert numer dwa” – mówisz – „i zbiornik za pubem”. Powtarza to rzece równie
                    uroczyście jak imię góry. Korytem, pod prąd, podchodzi trochę wody i unosi łódź.
              - remember: the-river-sues-introduced
          - id: push
            label: {en: Get out and push, pl: Wysiądź i pchaj}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: >-
                        "Left of the crabs," says Hemi. Your foot finds something in the mud. "Keep
                        it. She's got no pockets now."
                      pl: >-
                        „Na lewo od krabów” – podpowiada Hemi. Trafiasz stopą na coś w mule. „Weź
                        sobie. Ona i tak nie ma już kieszeni”.
                  - draw-gear: 1
                failure:
                  - say:
                      en: >-
                        EXHIBIT 41. Plank, from a visiting vessel, holed by a steamer's funnel that
                        ought to be twenty feet under water.
                      pl: >-
                        DOWÓD NR 41. Deska z obcej jednostki, przebita kominem parowca, który
                        powinien leżeć sześć metrów pod wodą.
                  - breach: 1

  - id: the-river-sues-witness
    scene: [hall, judge]
    text:
      en: >-
        Dear Witness,

        I appear for the Commonwealth, and understand that you are to tell the Court what becomes of
        a country without rivers. I would not dream of influencing you. I mention only that the
        smelter feeds six thousand people, of whom my father is one, and that there are things at
        sea which nothing but its plate will stop.

        Should you recall that one gets used to it, an allowance is payable (scale attached).

        Yours sincerely, J. Aldous.

        The usher calls your name. The plaintiff is carried in, in a bucket.
      pl: >-
        Szanowny Świadku!

        Reprezentuję Wspólnotę i słyszę, że Sąd ma się od Świadka dowiedzieć, co się dzieje z krajem
        bez rzek. Ani mi w głowie na cokolwiek wpływać. Nadmieniam tylko, że huta żywi sześć tysięcy
        ludzi, w tym mojego ojca, a po morzu pływają rzeczy, których nie zatrzyma nic prócz jej
        blachy.

        Gdyby Świadek przypomniał sobie, że można przywyknąć, przysługuje dieta (tabela
        w załączeniu).

        Z wyrazami szacunku J. Aldous

        Woźny wywołuje twoje nazwisko. Wnoszą powódkę, w wiadrze.
    do:
      - choose:
          - id: truth
            label: {en: Tell them about home, pl: "Opowiedz, jak jest w domu"}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - story: the-river-sues-cross
                failure:
                  - say:
                      en: >-
                        TRANSCRIPT. Witness: It's dry. (Pause.) The Court: Take your time. (Pause,
                        eleven minutes.) Adjourned for a year.

                        "Never mind," say Hemi's aunties. "Eat."
                      pl: >-
                        STENOGRAM. Świadek: Jest sucho. (Cisza). Sąd: Proszę się nie spieszyć.
                        (Cisza, jedenaście minut). Odroczono o rok.

                        „Trudno” – mówią ciotki Hemiego. „Jedz”.
                  - remember: the-river-sues-spoke
                  - heal: 2
          - id: allowance
            label: {en: Say that one gets used to it, pl: "Powiedz, że idzie się przyzwyczaić"}
            do:
              - say:
                  en: >-
                    TRANSCRIPT. Witness: You get used to it. The Court: To what? Witness: All of it.

                    The allowance is paid at the side door. By night your water can has gone down an
                    inch, with the cap on.
                  pl: >-
                    STENOGRAM. Świadek: Można przywyknąć. Sąd: Do czego? Świadek: Do wszystkiego.

                    Dietę wypłacają przy bocznych drzwiach. Do wieczora w twoim kanistrze ubywa na
                    dwa palce wody, choć jest zakręcony.
              - remember: the-river-sues-bought
              - gain: {fuel: 3, ammo: 3}
              - lose: {water: 1}

  - id: the-river-sues-cross
    scene: [hall, official]
    text:
      en: >-
        MS ALDOUS: You say that the Murray is now a road.

        WITNESS: Yes.

        MS ALDOUS: And you drive on it?

        WITNESS: It's a good road.

        MS ALDOUS: I produce a drum of diesel. I put it to you that anyone, given a river or a full
        tank, takes the tank. It is yours if I am right.

        (The witness stands.)
      pl: >-
        MEC. ALDOUS: Świadek twierdzi, że rzeka Murray jest dziś drogą.

        ŚWIADEK: Tak.

        MEC. ALDOUS: I świadek nią jeździ?

        ŚWIADEK: To dobra droga.

        MEC. ALDOUS: Okazuję beczkę ropy. Twierdzę, że każdy, mając do wyboru rzekę i pełny bak,
        wybierze bak. Jeśli mam rację, beczka należy do świadka.

        (Świadek wstaje).
    do:
      - remember: the-river-sues-spoke
      - choose:
          - id: bucket
            label: {en: Go and stand by the bucket, pl: Stań przy wiadrze}
            do:
              - say:
                  en: >-
                    ORDERED: that the gates stand open six months in twelve.

                    The river comes home at dusk, with the town walking beside it. "Rise, elder,"
                    Hemi is calling, "rise, your children are here," until his voice goes.
                  pl: >-
                    SĄD POSTANAWIA: otwierać śluzy na sześć miesięcy w roku.

                    Rzeka wraca o zmierzchu, a całe miasto idzie obok niej. „Wstań, starsza” – woła
                    Hemi – „wstań, twoje dzieci przyszły”, dopóki starcza mu głosu.
              - gain: {xp: 2, water: 3}
              - cleanse: 2
          - id: drum
            label:
              en: Take the drum, and say that is why there are laws
              pl: Weź beczkę i powiedz, że właśnie po to jest prawo
            do:
              - say:
                  en: >-
                    ORDERED: that the Court adopts the witness's remark, and that the plaintiff may
                    flow on Sundays.

                    "It's a start," says Hemi. "Roll your own drum."
                  pl: >-
                    SĄD POSTANAWIA: podzielić pogląd świadka i zezwolić powódce płynąć w niedziele.

                    „Zawsze coś” – mówi Hemi. „Beczkę tocz sobie bez mojej pomocy”.
              - gain: {xp: 1, fuel: 4}

  - id: the-river-sues-eels
    scene: [gorge, night, matriarch, child]
    text:
      en: >-
        NOTICE. Eels wishing to reach the sea should use the turbine.

        "So we carry them," says Nanny Pare. "Wet blankets, four hundred steps. This one's Kuia.
        She's older than the government and longer than the bus, and she's tried it their way. Can
        you sew?"
      pl: >-
        OGŁOSZENIE. Węgorze udające się do morza proszone są o korzystanie z turbiny.

        „No to je nosimy” – mówi babcia Pare. „Mokre koce, czterysta stopni. Ta tutaj to Kuia.
        Starsza od rządu, dłuższa od autobusu i raz już spróbowała po ichniemu. Umiesz szyć?”
    do:
      - test: aid
        difficulty: 2
        success:
          - say:
              en: >-
                "Tidy," says Nanny Pare, at the sixtieth stitch. "Don't wipe that slime off, jar it.
                It's better than the chemist."
              pl: >-
                „Równiutko” – chwali babcia Pare przy sześćdziesiątym szwie. „Śluzu nie wycieraj,
                zbierz do słoika. Lepszy niż z apteki”.
          - gain: {meds: 3}
        failure:
          - say:
              en: >-
                "Don't pull. Her teeth go inwards. Kids, get the spoon." Nanny Pare does the rest of
                the seam herself.
              pl: >-
                „Nie ciągnij. Ona ma zęby do środka. Dzieci, dajcie łyżkę”. Resztę szwu babcia Pare
                kładzie sama.
          - wounds: 2
      - story: the-river-sues-steps

  - id: the-river-sues-steps
    scene: [gorge, night, soldier]
    text:
      en: >-
        Halfway down, with eleven of you under her, a torch comes on.

        "Under section nine," reads a very young constable, "all eels in the works are the property
        of the works, and any person..."

        "Is that Rawiri? I was at your christening."

        "I know, Nanny. Any person removing... Nanny, please. The sergeant's just coming. He's not
        from here."
      pl: >-
        W połowie schodów, kiedy dźwigacie ją w jedenaścioro, zapala się latarka.

        „Zgodnie z paragrafem dziewiątym” – czyta bardzo młody posterunkowy – „węgorze na terenie
        zakładu stanowią własność zakładu, a kto…”

        „To ty, Rawiri? Byłam na twoich chrzcinach”.

        „Wiem, babciu. A kto je wynosi… Babciu, no proszę. Sierżant już idzie. On nie jest stąd”.
    do:
      - remember: the-river-sues-kuia
      - choose:
          - id: slide
            label: {en: "Go down the spillway, eel and all", pl: Zjedź przelewem razem z węgorzem}
            do:
              - say:
                  en: >-
                    From the top, you hear Nanny Pare calling the farewell: go, old one, go by the
                    long road, go to the warm sea where you began. You hear it from underneath the
                    eel.
                  pl: >-
                    Z góry dobiega pożegnanie babci Pare: idź, stara, idź długą drogą, idź do
                    ciepłego morza, z którego wyszłaś. Słuchasz tego spod węgorza.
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
                          CONSTABLE'S REPORT. The sergeant fell on the wet steps, four times. I
                          heard a large splash but was looking at my notebook.
                        pl: >-
                          RAPORT POSTERUNKOWEGO. Sierżant przewrócił się na mokrych schodach,
                          czterokrotnie. Słyszałem duży plusk, ale patrzyłem w notes.
                  survives:
                    - say:
                        en: >-
                          INFRINGEMENT NOTICE. Offence: fishing (in reverse). The fish could not be
                          produced. Please pay within seven days, or now.
                        pl: >-
                          MANDAT KARNY. Wykroczenie: połów ryb (w odwrotną stronę). Ryby nie
                          zabezpieczono. Płatne w ciągu siedmiu dni albo od razu.
                    - lose: {any: 1}
                name: {en: Sergeant from Auckland, pl: Sierżant z Auckland}
                icon: guards

  - id: the-river-sues-sluice
    scene: [underwater, machine]
    aquatic: true
    text:
      en: >-
        WITHOUT PREJUDICE. As your legal adviser I must warn you not to dive at moonset to the old
        scour gate (lake side, forty feet, see sketch), nor to cut the one cable that holds it. The
        night shift will all be at a wedding, on a hill, and could not help you. Please return the
        enclosed hacksaw, which I have lost. H.R.
      pl: >-
        POUFNE. Jako pełnomocnik muszę stanowczo odradzić nurkowanie po zachodzie księżyca do
        starego upustu (od strony jeziora, dwanaście metrów, zob. szkic) oraz przecinanie jedynej
        liny, która go trzyma. Cała nocna zmiana będzie na weselu, na wzgórzu, i nie zdoła pomóc.
        Proszę o zwrot załączonej piłki do metalu, którą zgubiłem. H.R.
    do:
      - remember: the-river-sues-loosed
      - test: blades
        difficulty: 2
        success:
          - say:
              en: >-
                NOTICE OF DISCONTINUANCE. The plaintiff has left the jurisdiction, taking the
                smelter's storeroom. It set you down on a lawn on the way, with your share.
              pl: >-
                COFNIĘCIE POZWU. Powódka opuściła okręg sądu, zabierając magazyn huty. Po drodze
                odstawiła cię na czyjś trawnik, razem z twoją częścią.
          - draw-gear: 2
            working: true
          - gain: {xp: 1, water: 2}
        failure:
          - when: {deed: the-river-sues-introduced}
            then:
              - say:
                  en: >-
                    It parts too soon, across your back. In the roar, quite distinctly, something
                    says "Number Two Bore", and holds your face out of the water as far as the town
                    bridge.
                  pl: >-
                    Lina pęka za wcześnie, prosto w twoje plecy. W huku ktoś całkiem wyraźnie mówi
                    „odwiert numer dwa” i trzyma ci twarz nad wodą aż do miejskiego mostu.
              - gain: {xp: 2, water: 2}
              - wounds: 2
            otherwise:
              - say:
                  en: >-
                    NOTICE TO MARINERS. The Whanganui has resumed. Vessels should watch for logs,
                    sheds and one Australian, to whom it had not been introduced.
                  pl: >-
                    OSTRZEŻENIE NAWIGACYJNE. Whanganui wznowiła bieg. Uwaga na pnie, szopy i jedną
                    osobę z Australii, której jej nie przedstawiono.
              - gain: {xp: 2}
              - lost
