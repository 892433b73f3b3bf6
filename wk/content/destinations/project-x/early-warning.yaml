destination-card:
  - id: early-warning
    destination: project-x
    terrain: mountains
    name: {en: Early Warning, pl: Wczesne Ostrzeganie}
    icon: echo-ripples
    scene: [great-ear]
    description:
      en: >-
        They carved a mountain into an ear, to hear missiles coming, and made it slightly too well.
        Here the echo arrives before the shout. The higher you climb, the earlier it gets.
      pl: >-
        Wykuli w górze ucho, żeby słyszeć nadlatujące rakiety, i wyszło im trochę za dobrze. Echo
        przychodzi tu przed okrzykiem. Im wyżej wejdziesz, tym wcześniej.
    glance: early-warning-glance
    choices:
      - id: duel
        label: {en: Find out about the gunshots, pl: Wyjaśnij sprawę strzałów}
        story: early-warning-duel
      - id: watch
        label: {en: Take a watch in the listening room, pl: Weź dyżur w sali nasłuchu}
        story: early-warning-watch
      - id: summit
        label: {en: Climb to the eardrum, pl: Wespnij się do bębenka}
        story: early-warning-summit
        when:
          either:
            - {deed: early-warning-punctual}
            - {carries: [rope, boat-hook, gps-locator]}

deed:
  - id: early-warning-punctual
    name: {en: you kept your word to the echo, pl: echo może na tobie polegać}
    scope: knight

story:
  - id: early-warning-glance
    scene: [fiord, fog, soldier]
    text:
      en: >-
        You are gliding into a still, black fjord when the cliffs give back a splintering crash, and
        your own voice, using a word that you keep for special occasions. Nothing has happened. A
        woman in ear muffs is waiting on the jetty with a first-aid box already open. "Sergeant
        Oyelaran. No, it's not a trick," she says, and you ask if it is a trick. "About a minute, at
        sea level. I'd hit something, if I were you. It has to get the noise from somewhere, and if
        you don't choose, it will." There is a smallish rock to port.
      pl: >-
        Wpływasz do cichego, czarnego fiordu, kiedy urwiska odbijają trzask pękających desek i twój
        własny głos, a w nim słowo, które trzymasz na specjalne okazje. Nic się nie stało. Na
        pomoście czeka kobieta w nausznikach, z otwartą już apteczką. „Sierżant Oyelaran. Nie, to
        nie sztuczka” – mówi, a ty pytasz, czy to jakaś sztuczka. „Na poziomie morza około minuty.
        Radzę w coś uderzyć. Skądś ten hałas musi się wziąć, a jak nie wybierzesz ty, wybierze
        góra”. Z lewej burty sterczy nieduża skała.
    do:
      - choose:
          - id: rock
            label: {en: "Hit the rock, and say the word", pl: Uderz w skałę i powiedz to słowo}
            do:
              - say:
                  en: >-
                    It matches perfectly. The mountain seems to relax. The sergeant says that people
                    who pay their echoes promptly are allowed on the upper path, and bandages the
                    thumb that you then shut in the hatch.
                  pl: >-
                    Zgadza się co do joty. Góra jakby się odpręża. Sierżant mówi, że kto w terminie
                    spłaca echo, może chodzić górną ścieżką, i bandażuje ci kciuk, który zaraz potem
                    przytrzaskujesz.
              - remember: early-warning-punctual
              - breach: 1
          - id: refuse
            label: {en: Steer with enormous care, pl: Steruj z najwyższą ostrożnością}
            do:
              - roll:
                  - up-to: 5
                    do:
                      - say:
                          en: >-
                            You berth like a feather and drive ashore in triumph, and the jetty
                            collapses. You hear yourself say it, with exactly that stress on the
                            second syllable.
                          pl: >-
                            Dobijasz jak piórko, triumfalnie zjeżdżasz na ląd i pomost się zawala.
                            Słyszysz, jak to mówisz, dokładnie z tym samym przeciągnięciem na „r”.
                      - damage: 2
                      - wounds: 1
                  - up-to: 8
                    do:
                      - say:
                          en: >-
                            A crate drops off the station's hoist and bursts at your feet, missing
                            you by an inch. You supply the word. The sergeant says that you may as
                            well keep the contents.
                          pl: >-
                            Z wyciągu stacji urywa się skrzynia i roztrzaskuje o włos od twoich
                            stóp. Słowo dopowiadasz bez namysłu. Sierżant mówi, że zawartość możesz
                            już zatrzymać.
                      - gain: {any: 2}

  - id: early-warning-duel
    scene: [great-ear, dawn, soldier]
    text:
      en: >-
        On the middle terrace the echo runs a day ahead, and yesterday it gave two shots, a fall,
        and you saying "Sorry." Corporal Finch has worked out from the duty roster that he must be
        the other party. He has never met you and bears no grudge. He has made his will, cleaned the
        station's best weapons and laid them out on a blanket, and he does wish you would not look
        like that. It is ten to three. It strikes you that the mountain only knows what things sound
        like. High on the hoist hangs a sack of laundry, of about a corporal's weight.
      pl: >-
        Na środkowym tarasie echo ma dobę wyprzedzenia, a wczoraj podało dwa strzały, upadek i twoje
        „przepraszam”. Kapral Finch wyliczył z grafiku, że drugą stroną musi być on. Nie zna cię
        i nie ma żalu. Spisał testament, wyczyścił najlepszą broń na stacji, rozłożył ją na kocu
        i bardzo prosi, żeby tak na niego nie patrzeć. Jest za dziesięć trzecia. Przychodzi ci do
        głowy, że góra wie tylko, jak co brzmi. Wysoko na wyciągu wisi worek z praniem, mniej więcej
        wagi kaprala.
    do:
      - choose:
          - id: fake
            label: {en: Shoot down the laundry instead, pl: Zestrzel zamiast niego pranie}
            do:
              - test: guns
                difficulty: 2
                success:
                  - say:
                      en: >-
                        Two shots, and the sack lands like a corporal. "Sorry," you tell the man
                        whose shirts they were. Finch, who has made no plans for the rest of his
                        life, insists that the will stands.
                      pl: >-
                        Dwa strzały i worek pada jak kapral. „Przepraszam” – mówisz do właściciela
                        koszul. Finch, który nie ma planów na resztę życia, upiera się, że testament
                        pozostaje w mocy.
                  - draw-gear: 1
                    working: true
                  - gain: {ammo: 3, xp: 1}
                failure:
                  - say:
                      en: >-
                        The second shot comes back off the hoist. So it is you who falls, and you
                        who apologise, for bleeding on the blanket. Finch says that he never thought
                        of that reading.
                      pl: >-
                        Drugi pocisk wraca rykoszetem od wyciągu. To ty więc padasz i ty
                        przepraszasz, za poplamiony koc. Finch przyznaje, że takiej interpretacji
                        nie brał pod uwagę.
                  - wounds: 4
          - id: duel
            label: {en: Take your ten paces, pl: Odlicz dziesięć kroków}
            do:
              - fight:
                  type: human
                  figure: soldier
                  health: 3
                  attack: ranged
                  dice: [red, red]
                  rewards: {ammo: 2, xp: 2}
                  defeated:
                    - say:
                        en: >-
                          He falls. You say it, and find that you mean it. "Only the leg," he calls,
                          astonished; the echo never mentioned dying. He lets you have your pick of
                          the blanket.
                        pl: >-
                          Pada. Mówisz, co trzeba, i to szczerze. „Tylko noga!” – woła zdumiony;
                          o umieraniu echo nic nie wspominało. Pozwala ci wybrać sobie coś z koca.
                    - draw-gear: 1
                      working: true
                  survives:
                    - say:
                        en: >-
                          It had not occurred to either of you that he might be good at it. You step
                          back off the terrace, apologising to a goat on the way down.
                        pl: >-
                          Żadnemu z was nie przyszło do głowy, że on może być w tym dobry. Cofasz
                          się o krok za krawędź tarasu i po drodze w dół przepraszasz kozę.
                    - wounds: 1
                name: {en: Corporal Finch, pl: Kapral Finch}
                icon: duel

  - id: early-warning-watch
    scene: [control-room, lamplight, soldier]
    text:
      en: >-
        The listening room is a month ahead. Six descendants of the original garrison sit at brass
        trumpets, writing down storms, wrecks and screams, and file them, since the number that they
        are meant to ring does not answer. They heard the Scourge in good time, the sergeant says.
        It is in the log, with a note that the minister was at lunch. She gives you the trumpet that
        points at Australia. It is all there at once, like a sea in a shell, and somewhere in it is
        one engine that you would know anywhere. Beside your knee is a wheel marked GAIN, tied up
        with string.
      pl: >-
        Sala nasłuchu ma miesiąc wyprzedzenia. Sześcioro potomków dawnej załogi siedzi przy
        mosiężnych tubach, spisuje sztormy, katastrofy i krzyki, po czym odkłada je do akt, bo
        numer, pod który mają dzwonić, nie odpowiada. Dopust usłyszeli w porę, mówi sierżant. Jest
        w dzienniku, z dopiskiem, że minister wyszedł na obiad. Dostajesz tubę wycelowaną
        w Australię. Słychać wszystko naraz, jak morze w muszli, a gdzieś w tym jeden silnik, który
        poznasz wszędzie. Przy kolanie masz pokrętło z napisem WZMOCNIENIE, przywiązane sznurkiem.
    do:
      - say:
          en: You also hear a crate hit the ground, three weeks from now, and note the place.
          pl: Słyszysz też, jak za trzy tygodnie spada na ziemię jakaś skrzynia, i notujesz gdzie.
      - hear: rumour-airdrop
      - peek: sea
      - choose:
          - id: gain
            label: {en: Untie the string, pl: Rozwiąż sznurek}
            do:
              - test: tech
                difficulty: 3
                success:
                  - say:
                      en: >-
                        You tune in to yourself, and listen to a month of mistakes. You take careful
                        notes. They will all still have to be made, but now you can make them
                        quickly.
                      pl: >-
                        Dostrajasz się do siebie i wysłuchujesz miesiąca pomyłek. Robisz staranne
                        notatki. Wszystkie nadal trzeba będzie popełnić, ale teraz pójdzie ci to
                        dużo szybciej.
                  - gain-time: 1
                  - gain: {xp: 3}
                failure:
                  - say:
                      en: >-
                        You get next month's thunder, all of it, in one ear. The listeners have
                        already put down a mattress and a bowl.
                      pl: >-
                        Dostajesz w jedno ucho wszystkie grzmoty z przyszłego miesiąca. Nasłuchowcy
                        zdążyli już podłożyć materac i podstawić miskę.
                  - injury: 1
          - id: log
            label: {en: Offer to deliver the warnings, pl: "Zaproponuj, że rozwieziesz ostrzeżenia"}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: >-
                        It is against standing orders, but nobody has ever offered. They load you
                        with envelopes and rations. One of the listeners lifts her head, smiling: a
                        ferry that was going to sink has gone quiet.
                      pl: >-
                        To wbrew regulaminowi, ale nikt dotąd nie proponował. Obładowują cię
                        kopertami i prowiantem. Jedna z dyżurnych podnosi głowę z uśmiechem: prom,
                        który miał zatonąć, właśnie ucichł.
                  - gain: {any: 4, xp: 2}
                failure:
                  - say:
                      en: >-
                        They heard your speech a month ago, and the refusal is already typed. So is
                        the bill for the trumpet, which you knock over as you stand up to protest.
                      pl: >-
                        Twoją przemowę słyszeli miesiąc temu i odmowa jest już przepisana na
                        maszynie. Podobnie jak rachunek za tubę, którą przewracasz, wstając, żeby
                        zaprotestować.
                  - lose: {any: 2}
        party: true

  - id: early-warning-summit
    scene: [summit, storm]
    text:
      en: >-
        Above the snow line the echo is years ahead, and you climb through the noise of things that
        have not been built. The last pitch is up the inside of the ear, on ice. You hear a foot
        slip, and a long cry, and cannot tell whose it is; plenty of people may come here, one day.
        Pitons left by the garrison lead to a round black opening, no bigger than a door. Whoever
        stands in it hears the last thing that they will ever say. The sergeant has been. Hers is
        "Oh, that's clever," and she has been wary of cleverness ever since.
      pl: >-
        Powyżej granicy śniegu echo wyprzedza o całe lata i wspinasz się przez hałas rzeczy, których
        jeszcze nie zbudowano. Ostatni wyciąg wiedzie po lodzie, wnętrzem małżowiny. Słyszysz, jak
        komuś obsuwa się noga, potem długi krzyk, i nie wiesz czyj; kiedyś może tu przyjść mnóstwo
        ludzi. Haki wbite przez załogę prowadzą do okrągłego czarnego otworu wielkości drzwi. Kto
        w nim stanie, usłyszy ostatnie słowa, jakie w życiu wypowie. Sierżant tam była. Jej brzmią:
        „O, sprytne” i od tamtej pory unika wszystkiego, co sprytne.
    do:
      - test: survival
        difficulty: 2
        success:
          - story: early-warning-eardrum
        failure:
          - say:
              en: >-
                It was yours. You recognise the part where it stops for breath. The snow that you
                land in sets off down the far side of the mountain, and takes you along.
              pl: >-
                Jednak twój. Poznajesz po miejscu, w którym nabiera tchu. Śnieg, w który spadasz,
                rusza w dół po drugiej stronie góry i zabiera cię ze sobą.
          - wounds: 3
          - lost

  - id: early-warning-eardrum
    scene: [cave, blue-glow]
    text:
      en: >-
        In the porch of the opening lie the packs of those who listened and did not feel like
        carrying anything afterwards. Some went down singing, it is said, and some are still sitting
        about on the mountain. The wind drops. From in there comes a small sound, like somebody
        shifting in a bed or on a road, and getting ready to speak. You know the way that they clear
        their throat. There is just time to put your fingers in your ears.
      pl: >-
        W przedsionku leżą plecaki tych, którzy posłuchali i potem nie mieli już ochoty niczego
        dźwigać. Jedni podobno schodzili ze śpiewem, inni do dziś siedzą gdzieś na zboczu. Wiatr
        cichnie. Ze środka dobiega szelest, jakby ktoś poprawiał się na łóżku albo na asfalcie
        i zbierał do mówienia. Znasz to chrząknięcie. Jeszcze zdążysz zatkać uszy.
    do:
      - choose:
          - id: listen
            label: {en: Listen, pl: Słuchaj}
            do:
              - upgrade
              - roll:
                  - up-to: 3
                    do:
                      - say:
                          en: >-
                            "It's all right, it's not loaded." The voice is no older than yours. You
                            will be careful and quick from now on, and you will never sleep properly
                            again.
                          pl: >-
                            „Spokojnie, nie jest nabity”. Głos nie jest ani trochę starszy od
                            twojego. Odtąd będzie cię cechować wielka czujność i już nigdy porządnie
                            się nie wyśpisz.
                      - injury: 1
                  - up-to: 8
                    do:
                      - say:
                          en: >-
                            A cracked, ancient voice says, "Is that rain?" and somebody young says
                            yes, it often does now. You go down the ice with your hands in your
                            pockets.
                          pl: >-
                            Pęknięty, prastary głos pyta: „Czy to deszcz?”, a ktoś młody odpowiada,
                            że tak, teraz często pada. Schodzisz po lodzie z rękami w kieszeniach.
                      - gain: {xp: 3}
                      - heal: 3
          - id: packs
            label: {en: Stop your ears and take a pack, pl: Zatkaj uszy i weź plecak}
            do:
              - say:
                  en: >-
                    You hum until it is over. It takes a surprisingly long time; you appear to have
                    a good deal to say, or else to be giving directions.
                  pl: >-
                    Nucisz, aż będzie po wszystkim. Trwa to zaskakująco długo; widocznie masz sporo
                    do powiedzenia albo tłumaczysz komuś drogę.
              - draw-gear: 1
                working: true
              - gain: {any: 2, xp: 1}
