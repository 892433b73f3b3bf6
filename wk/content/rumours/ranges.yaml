encounter:
  - id: rumour-teacher
    name: {en: The Last Lesson, pl: Ostatnia lekcja}
    icon: teacher
    scene: [matriarch, hut]
    when: {terrain: [mountains, scrub]}
    rumour:
      en: An old knight takes one pupil a year. You will learn a great deal, and it will hurt.
      pl: Stara rycerka szos bierze jednego ucznia na rok. Dużo się nauczysz i będzie bolało.
    bot: {worth: 6}
    text:
      en: >-
        You have heard songs about Mad Maud Tierney, and in all of them she dies. She is shelling
        peas. Without looking up, she tells you where you keep your spare knife, which knee is the
        bad one, and how you will be killed, probably by spring. She can fix that. There is a quick
        way, with a broom handle, and a slow way, with the peas.
      pl: >-
        Znasz pieśni o Szalonej Maud Tierney i w każdej z nich ginie. Teraz łuska groch. Nie
        podnosząc wzroku, mówi ci, gdzie chowasz zapasowy nóż, które kolano masz słabsze i jak
        zginiesz, pewnie przed wiosną. Da się temu zaradzić. Jest sposób szybki, z kijem od miotły,
        i powolny, z grochem.
    do:
      - choose:
          - id: broom
            label: {en: The broom handle, pl: Wybierz kij}
            cost: {wounds: 2}
            bot: {worth: 6}
            do:
              - say:
                  en: The forty-first time, you see it coming. "There," she says, and gives you something from under her bed.
                  pl: Za czterdziestym pierwszym razem widzisz, skąd nadlatuje. „No” – mówi Maud i wyciąga dla ciebie coś spod łóżka.
              - gain: {xp: 4}
              - draw-gear: 1
          - id: peas
            label: {en: The peas, pl: Wybierz groch}
            do:
              - say:
                  en: >-
                    She talks until the bowl is full. It is all about people who were quicker than
                    she was, and where they are buried.
                  pl: Mówi, dopóki miska się nie zapełni. Wyłącznie o ludziach szybszych od niej i o tym, gdzie leżą.
              - gain: {xp: 3}
              - heal: 1

  - id: rumour-aeroplane
    name: {en: The Doctor Is In, pl: Doktor przyjmuje}
    icon: commercial-airplane
    scene: [forest, plane-wreck]
    when: {terrain: [mountains, scrub]}
    rumour:
      en: An air ambulance hangs in a tree, full of medicine. It is a long way to fall.
      pl: Na drzewie wisi samolot sanitarny pełen leków. Jest skąd spadać.
    bot: {worth: 6}
    text:
      en: >-
        It came down in a sapling, and the sapling is now sixty metres tall. You can see the red
        cross from two ridges away. The woodcutter who lives underneath has been waiting for it to
        drop since she was a girl; a bandage comes down most autumns. She could fell the tree, for a
        price, though that would be hard on the bottles. Or she can lend you her spikes.
      pl: >-
        Spadł na młode drzewko, a drzewko ma dziś sześćdziesiąt metrów. Czerwony krzyż widać zza
        dwóch grzbietów. Drwalka, która mieszka pod spodem, od dziecka czeka, aż zleci. Jesienią
        zwykle opada jakiś bandaż. Może ściąć drzewo, nie za darmo, choć butelki tego nie przeżyją.
        Może też pożyczyć ci raki.
    do:
      - choose:
          - id: fell
            label: {en: Fill her saw, pl: Zatankuj jej piłę}
            cost: {fuel: 1}
            do:
              - say:
                  en: It makes a fair landing, considering.
                  pl: Jak na te warunki, lądowanie jest całkiem udane.
              - gain: {meds: 3, gear: 1, xp: 1}
          - id: climb
            label: {en: Borrow the spikes, pl: Pożycz raki}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: From the pilot's seat you can see the sea. You stay a little longer than the job needs.
                      pl: Z fotela pilota widać morze. Zostajesz odrobinę dłużej, niż wymaga robota.
                  - {draw-gear: 1, working: true}
                  - gain: {meds: 3, xp: 2}
                failure:
                  - say:
                      en: You meet every branch on the way down. Luckily, you are holding some bandages.
                      pl: W drodze na dół poznajesz każdą gałąź. Na szczęście masz w ręku bandaże.
                  - wounds: 3
                  - gain: {meds: 2, xp: 1}

  - id: rumour-estate
    name: {en: Share and Share Alike, pl: Po równo}
    icon: hand-saw
    scene: [homestead, drover, dog, drover]
    when: {terrain: [scrub, mountains, highway]}
    rumour:
      en: Two brothers are sawing their father's goods in half. A peacemaker might save something.
      pl: Dwaj bracia piłują na pół spadek po ojcu. Rozjemca mógłby coś ocalić.
    bot: {worth: 7}
    text:
      en: >-
        "Half, he said." "I know what he said." "Then hold it still." They have done the table, the
        piano and the bath. Half a tractor stands in each of two yards. What is left is a locked gun
        cabinet and an old blue dog, who is asleep, and both men are taking as long as they can over
        the cabinet.
      pl: >-
        „Po połowie, tak powiedział”. „Wiem, co powiedział”. „To trzymaj równo”. Mają już za sobą
        stół, pianino i wannę. Na każdym z dwóch podwórek stoi pół traktora. Została szafa z bronią
        i stary pies, który śpi, więc obaj guzdrzą się z szafą, jak tylko mogą.
    do:
      - choose:
          - id: dog
            label: {en: Suggest alternate weeks, pl: Zaproponuj opiekę naprzemienną}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: They both burst into tears. You are given the cabinet, to get it out of their sight.
                      pl: Obaj wybuchają płaczem. Szafę dostajesz ty, żeby nie musieli na nią patrzeć.
                  - {draw-gear: 1, working: true}
                  - gain: {ammo: 1, xp: 2}
                failure:
                  - say:
                      en: >-
                        They throw you out, taking one arm each. It is the first thing that they
                        have done together, and the dog is safe.
                      pl: Wyrzucają cię, każdy za jedną rękę. Pierwszy raz robią coś razem i o psie nie ma już mowy.
                  - wounds: 1
                  - gain: {xp: 1}
          - id: halves
            label: {en: Ask each for the matching halves, pl: Poproś obu o pasujące połówki}
            do:
              - say:
                  en: Each throws his in for nothing, to spite the other. While they glare, you let the dog out by the back.
                  pl: >-
                    Każdy oddaje swoje za darmo, na złość bratu. Kiedy mierzą się wzrokiem,
                    wypuszczasz psa tylnymi drzwiami.
              - gain: {gear: 2, xp: 1}

  - id: rumour-cave
    name: {en: Cooee, pl: "Hop, hop"}
    icon: cave-entrance
    scene: [cave, blue-glow]
    when: {terrain: [mountains, scrub]}
    rumour:
      en: A cave full of lost travellers' packs. Something in it calls for help. Go armed, and not alone.
      pl: Jaskinia pełna plecaków zaginionych. Coś w niej woła o pomoc. Weź broń, a najlepiej i kogoś do pary.
    bot: {worth: 7}
    text:
      en: >-
        "Is somebody there? I've hurt my leg." It is a young woman's voice, not far in. Eleven packs
        stand in a row at the entrance, where people have put them down to squeeze through. "Is
        somebody there? I've hurt my leg." It is exactly the same, even the breath. You say nothing
        at all. After a while it tries again, and this time the voice is yours.
      pl: >-
        „Jest tam kto? Coś mi się stało w nogę”. Głos młodej kobiety, niedaleko. Przy wejściu stoi
        rzędem jedenaście plecaków, które ludzie zdjęli, żeby się przecisnąć. „Jest tam kto? Coś mi
        się stało w nogę”. Dokładnie tak samo, nawet oddech. Nie odzywasz się ani słowem. Po chwili
        to coś próbuje znowu, tym razem twoim głosem.
    do:
      - choose:
          - id: seal
            label: {en: Bring the roof down, pl: Zawal wejście}
            cost: {ammo: 1}
            do:
              - say:
                  en: You save one pack from the rubble. For some time you can hear yourself under it, asking politely.
                  pl: Z rumowiska udaje się ocalić jeden plecak. Jeszcze długo słyszysz spod kamieni własną uprzejmą prośbę.
              - {draw-gear: 1, working: true}
              - gain: {xp: 1}
          - id: call
            label: {en: Call it out in the woman's voice, pl: "Wywab to, wołając tak samo"}
            do:
              - say:
                  en: It comes at once. It has been so lonely.
                  pl: Przychodzi natychmiast. Było takie samotne.
              - fight:
                  type: mutant
                  figure: mutant
                  health: 4
                  attack: melee
                  dice: [green, green]
                  rewards: {any: 2, xp: 2}
                  defeated: [{draw-gear: 1, working: true}]
                name: {en: The Caller, pl: Wołacz}
                icon: gluttonous-smile
          - id: snatch
            label: {en: Take the nearest pack and run, pl: Złap najbliższy plecak i uciekaj}
            do:
              - say:
                  en: It knows your voice now. Others will hear it.
                  pl: Zna już twój głos. Inni go usłyszą.
              - gain: {gear: 1, xp: 1}

  - id: rumour-surgeon
    name: {en: "Next, Please", pl: Następny proszę}
    icon: robot-grab
    scene: [quack, spider-bot]
    when: {terrain: [mountains, highway]}
    rumour:
      en: A robot surgeon in a road tunnel mends anything, if it is given power. It also makes improvements.
      pl: W tunelu stoi robot chirurg. Wyleczy wszystko, jeśli dać mu prąd. Wprowadza też ulepszenia.
    bot: {worth: 6}
    text:
      en: >-
        The field hospital left in a hurry, and forgot the surgeon. It hangs from the roof of the
        tunnel, folding and unfolding its eleven arms. For practice it has been operating on bats,
        several of whom can now read. A screen lights up. I HAVE POWER FOR ONE PROCEDURE. WITH
        DIESEL, I ALSO HAVE POWER FOR THE ANAESTHETIC.
      pl: >-
        Szpital polowy zwijał się w pośpiechu i zapomniał chirurga. Wisi pod stropem tunelu,
        składając i rozkładając jedenaście ramion. Dla wprawy operuje nietoperze i kilka umie już
        czytać. Zapala się ekran. MAM PRĄD NA JEDEN ZABIEG. JEŚLI DOSTANĘ ROPY, STARCZY TAKŻE NA
        ZNIECZULENIE.
    do:
      - choose:
          - id: mend
            label: {en: "Be put right, asleep", pl: Daj się poskładać pod narkozą}
            cost: {fuel: 1}
            do:
              - say:
                  en: >-
                    You wake up with nothing hurting, and take a moment to work out what is wrong.
                    It has packed you a bag.
                  pl: >-
                    Budzisz się i nic cię nie boli. Chwilę trwa, zanim zrozumiesz, co jest nie tak.
                    Chirurg spakował ci wyprawkę.
              - heal: 5
              - cleanse: 2
              - cure: 1
              - gain: {meds: 2, xp: 1}
          - id: improve
            label: {en: "Be improved, awake", pl: Daj się ulepszyć na żywca}
            cost: {wounds: 2}
            bot: {worth: 7}
            do:
              - say:
                  en: THIS MAY FEEL LIKE SOMETHING, says the screen.
                  pl: MOŻE PAN/PANI COŚ POCZUĆ – uprzedza ekran.
              - upgrade
          - id: oil
            label: {en: Just oil its elbows, pl: Tylko naoliw mu łokcie}
            do:
              - say:
                  en: It shows you a stitch, and gives you a lollipop.
                  pl: Pokazuje ci nowy ścieg i daje lizaka.
              - gain: {meds: 1, xp: 1}
