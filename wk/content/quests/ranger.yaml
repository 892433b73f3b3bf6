# The Ranger finds a track that should not be there. Told as he reads it off the ground.
encounter:
  - id: quest-ranger-print
    name: {en: Two Small Feet, pl: Dwie małe stopy}
    icon: paw-print
    scene: [scrub, dawn]
    quest: ranger
    when: {at: australia, unless: {deed: quest-ranger-saw}}
    text:
      en: >-
        Two small feet, side by side. A gap. Two small feet.

        You take your hat off and sit down.

        Mala. A wallaby the size of a loaf. Your grandmother knew them; your mother only knew the
        word. You trucked the last sixty out of the Centre yourself, to a cat-proof paddock on
        another mob's country, just before everything stopped. You have never gone to look. So long
        as you didn't, they were alive.

        This one is outside.
      pl: >-
        Dwie małe stopy, jedna przy drugiej. Przerwa. Dwie małe stopy.

        Zdejmujesz kapelusz i siadasz.

        Mala. Kangurek wielkości bochenka. Twoja babka je znała, matka znała już tylko słowo.
        Ostatnie sześćdziesiąt wyjechało z interioru twoją ciężarówką, za płot chroniący przed
        kotami, na ziemię innego ludu, na chwilę przed tym, jak wszystko stanęło. Od tamtej pory tam
        nie zaglądasz. Dopóki nie zaglądasz, żyją.

        Ta jest na zewnątrz.
    do: [remember: quest-ranger-saw]

  - id: quest-ranger-cat
    name: {en: What the Ground Says, pl: Co mówi ziemia}
    icon: cat
    scene: [scrub, dusk]
    quest: ranger
    when:
      at: australia
      terrain: [highway, desert, scrub]
      deed: quest-ranger-saw
      unless: {deed: quest-ranger-tracked}
    rumour:
      en: The small tracks go this way. So do a cat's.
      pl: Małe tropy prowadzą w tę stronę. Kocie też.
    bot: {worth: 9}
    text:
      en: >-
        It is all written down. She came through at moonset, feeding. Young one in the pouch: see
        how she lands.

        Here is the cat. Big tom. Here he flattened. Here he went.

        You have read this page many times, and it ends in fur.

        No fur. She jinked left, got under the spinifex, and sat still while he walked past. None of
        them ever knew to do that.

        He is still about, and the light is going. You could make sure of her. Or you could find out
        whether it was luck.
      pl: >-
        Wszystko jest zapisane. Szła tędy o zachodzie księżyca, skubiąc. Młode w torbie: widać po
        tym, jak ląduje.

        Tu kot. Duży kocur. Tu przywarł. Tu skoczył.

        Znasz tę stronicę na pamięć. Kończy się sierścią.

        Sierści nie ma. Odbiła w lewo, weszła pod kolczastą trawę i siedziała cicho, aż przeszedł.
        Żadna z nich nigdy tego nie umiała.

        On wciąż tu krąży, a światło gaśnie. Możesz zadbać, żeby przeżyła. Albo sprawdzić, czy to
        był przypadek.
    do:
      - remember: quest-ranger-tracked
      - choose:
          - id: shoot
            label: {en: Sit up for the cat, pl: Zasadź się na kota}
            cost: {ammo: 1}
            do:
              - say:
                  en: >-
                    He comes at two, a fine animal who never asked to be brought here. You bury him.
                    Then you follow her tracks backwards, to see where she got out.
                  pl: >-
                    Przychodzi o drugiej, piękne zwierzę, które się tu nie prosiło. Zakopujesz go.
                    Potem idziesz jej tropem wstecz, zobaczyć, którędy wyszła.
              - gain: {xp: 2}
          - id: watch
            label: {en: Leave it to her, pl: Zostaw to jej}
            do:
              - roll:
                  - up-to: 3
                    do:
                      - remember: quest-ranger-fur
                      - say:
                          en: In the morning, fur. You follow her tracks backwards, since they no longer go forwards.
                          pl: Rano sierść. Idziesz jej tropem wstecz, bo naprzód już nie prowadzi.
                      - gain: {xp: 1}
                  - up-to: 8
                    do:
                      - remember: quest-ranger-learned
                      - say:
                          en: >-
                            In the morning: left, under, still. Twice. And beside her prints, for a
                            few metres, a very small pair doing the same.
                          pl: >-
                            Rano: w lewo, pod trawę, cisza. Dwa razy. A obok jej śladów, przez parę
                            metrów, całkiem malutkie, które robią to samo.
                      - gain: {xp: 3}

  - id: quest-ranger-fence
    name: {en: The Fence, pl: Płot}
    icon: wooden-fence
    scene: [homestead, dusk, windmill]
    quest: ranger
    when:
      at: australia
      terrain: [highway, desert, scrub, mountains]
      deed: quest-ranger-tracked
      unless: {deed: [quest-ranger-opened, quest-ranger-mended]}
    rumour:
      en: The paddock is still there, and somebody has been mending the wire.
      pl: Zagroda wciąż stoi i ktoś łata w niej siatkę.
    bot: {worth: 14}
    text:
      en: >-
        Nine kilometres of wire, patched with bedsprings. Mrs Doolan has walked it every day. It is
        her country, and you wait at the gate until she calls you in.

        Four hundred, she says. They have eaten it down to the dirt, and her knees are finished.

        "Keep it shut, someone's carting feed for ever. Open it, cats get most. Might be all." She
        pours the tea. "We've had our meeting. They're from your place, so we're asking you."

        At dusk they come out round your boots, afraid of nothing.
      pl: >-
        Dziewięć kilometrów siatki, łatanej sprężynami z łóżek. Pani Doolan obchodzi ją co dzień. To
        jej ziemia, więc czekasz przy bramie, aż cię zawoła.

        Czterysta, mówi. Wyjadły wszystko do piachu, a jej kolana mają dość.

        „Zostawić zamknięte, to ktoś będzie woził paszę do końca świata. Otworzyć, to koty wezmą
        większość. Może wszystkie”. Nalewa herbaty. „Myśmy się już naradzili. One są z twoich stron,
        więc pytamy ciebie”.

        O zmierzchu wychodzą ci pod same buty. Niczego się nie boją.
    do:
      - when: {deed: quest-ranger-learned}
        then:
          - say:
              en: One in four hundred knew to go left. You have seen it.
              pl: Jedna na czterysta umiała odbić w lewo. Ziemia ci to pokazała.
      - when: {deed: quest-ranger-fur}
        then:
          - say:
              en: The cleverest of them lasted one night longer. You still have the fur.
              pl: Najmądrzejsza z nich przeżyła o jedną noc dłużej. Wciąż masz tę sierść.
      - choose:
          - id: open
            label: {en: Pull the fence down, pl: Zwal płot}
            do:
              - story: quest-ranger-morning
              - take-special: small-tracks
              - damage: 2
          - id: mend
            label: {en: "Mend the hole, and take on the run", pl: Załataj dziurę i przejmij obchód}
            do:
              - story: quest-ranger-wire
              - take-special: the-fence-run
              - lose: {fuel: 2, water: 1}

story:
  - id: quest-ranger-morning
    scene: [desert, dawn]
    text:
      en: >-
        You hook on and drag out a hundred metres. For a long time nothing happens. Then one goes
        through, and stops, and scratches.

        In the morning you read what the night cost. You make yourself read all of it. Mrs Doolan
        had names for some, and stays inside.

        But out past the last drag mark, heading for the Centre: two small feet. A gap. Two small feet.
      pl: >-
        Zaczepiasz linę i wyrywasz sto metrów. Długo nic. Potem jedna przechodzi, przystaje i się
        drapie.

        Rano czytasz, ile kosztowała noc. Zmuszasz się, żeby doczytać do końca. Niektórym pani
        Doolan nadała imiona. Nie wychodzi z domu.

        Ale dalej, za ostatnim śladem wleczenia, ku twojej ziemi: dwie małe stopy. Przerwa. Dwie
        małe stopy.
    do: [remember: quest-ranger-opened]
  - id: quest-ranger-wire
    scene: [homestead, day, child]
    text:
      en: >-
        You unload what you have. The hole takes six twists of wire.

        Mrs Doolan's granddaughter walks the line with you. She knows cat and fox already, and
        corrects you on a goanna. She asks when they will be let out. When it's safe, you say, and
        she looks at you, because she can read too.

        Four hundred, alive. All along the inside of the fence, small tracks go up and down, up and
        down.
      pl: >-
        Wyładowujesz, co masz. Na dziurę starcza sześć skrętów drutu.

        Wnuczka pani Doolan obchodzi z tobą siatkę. Kota i lisa już zna, a przy waranie to ona cię
        poprawia. Pyta, kiedy się je wypuści. Jak będzie bezpiecznie, mówisz, a ona patrzy na
        ciebie, bo też umie czytać.

        Czterysta, żywych. Wzdłuż całego płotu, od środka, małe tropy biegną tam i z powrotem, tam i
        z powrotem.
    do: [remember: quest-ranger-mended]

deed:
  - id: quest-ranger-saw
    name: {en: you have seen a mala's tracks, pl: "wiesz, że jedna mala jest na wolności"}
  - id: quest-ranger-tracked
    name: {en: you followed the mala, pl: znasz trop mali}
  - id: quest-ranger-learned
    name: {en: the mala outwitted the cat, pl: mala przechytrzyła kota}
  - id: quest-ranger-fur
    name: {en: the cat got the mala, pl: kot dopadł malę}
  - id: quest-ranger-opened
    name: {en: you let the mala out, pl: kangurki mala są dzięki tobie na wolności}
    afterword:
      en: >-
        For six years you find nothing, and think that you killed them all. In the seventh, at home,
        a child asks you what makes a track like this.
      pl: >-
        Przez sześć lat nie znajdujesz nic i myślisz, że zginęły przez ciebie wszystkie. W siódmym,
        w twoich stronach, jakieś dziecko pyta, co zostawia taki ślad.
  - id: quest-ranger-mended
    name: {en: you took on the fence, pl: płot jest teraz na twojej głowie}
    afterword:
      en: >-
        Each year you and the Doolans move the fence out by a hundred metres. At that rate it will
        reach your own country in nine thousand years, which Mrs Doolan says is not long.
      pl: >-
        Co roku przesuwacie z Doolanami płot o sto metrów. W tym tempie dojdzie w twoje strony za
        dziewięć tysięcy lat. Pani Doolan mówi, że to niedługo.

special:
  - id: small-tracks
    number: 72
    knight: ranger
    name: {en: Small Tracks, pl: Małe tropy}
    icon: rabbit
    abilities:
      - on: move-end
        when: {terrain: [desert, scrub]}
        limit: round
        do: [gain: {water: 1, xp: 1}]
    flavour:
      en: He has a reason now to stop in the middle of nowhere, which is not what he calls it.
      pl: Ma teraz po co stawać na końcu świata, choć on tego tak nie nazywa.
  - id: the-fence-run
    number: 73
    knight: ranger
    name: {en: The Fence Run, pl: Obchód płotu}
    icon: wolf-trap
    abilities:
      - on: camp
        when: {unless: {at: city}}
        limit: round
        do: [gain: {fuel: 1, ammo: 1}]
      - {perk: first-strike, when: {tactic: cover}}
    flavour:
      en: Wherever he stops he sets a few traps. Cat skins are as good as money.
      pl: Gdzie stanie, tam zastawia parę sideł. Kocie skórki idą jak gotówka.
