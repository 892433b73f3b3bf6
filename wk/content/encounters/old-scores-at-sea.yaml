# Met at sea, and only by a knight with a past overseas.
encounter:
  - id: sea-dredger
    name: {en: The Black Dredger, pl: Czarna pogłębiarka}
    icon: hooded-figure
    scene: [deck, night, zealot]
    when: {at: sea, deed: an-island-by-saturday-feud}
    text:
      en: >-
        You hear the buckets before you see them. Brother Plimsoll has been thinking since the
        wedding, and it has been revealed to him that a boat is only a small island that runs away.
        The chain dips, and begins on your stern.
      pl: >-
        Czerpaki słychać, zanim je widać. Brat Plimsoll od wesela dużo myślał i zostało mu
        objawione, że łódź to tylko mała wyspa, która ucieka. Łańcuch opada i zabiera się do twojej
        rufy.
    do:
      - choose:
          - id: recant
            label: {en: Make an offering to the sea, pl: Złóż morzu ofiarę}
            cost: {value: 2}
            do:
              - say:
                  en: He watches it sink, and is so happy that you almost like him.
                  pl: Patrzy, jak ofiara tonie, i jest tak szczęśliwy, że prawie da się go lubić.
          - id: doctrine
            label: {en: Ask what he is standing on, pl: "Zapytaj, na czym on sam stoi"}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: >-
                        He looks down. So does his flock. When you last see the dredger, it has
                        started on itself.
                      pl: >-
                        Spogląda w dół. Wierni też. Kiedy znikają ci z oczu, pogłębiarka zaczyna
                        właśnie od własnego dziobu.
                  - gain: {xp: 1}
                failure:
                  - say:
                      en: On faith, he says, and takes away your transom.
                      pl: Na wierze, odpowiada, i zabiera ci pawęż.
                  - breach: 1

  - id: sea-long-arm
    name: {en: A Long Arm, pl: Długa ręka}
    icon: giant
    scene: [open-sea, fog]
    when: {at: sea, deed: [the-tidy-ones-nursed, the-tidy-ones-untidy]}
    text:
      en: >-
        The chart gives sixty fathoms here. Somebody is wading in it. She bends down out of the fog,
        with a sack of old sea mines over her shoulder, and looks at you as if trying to place the
        face.
      pl: >-
        Mapa podaje tu sześćdziesiąt sążni. Ktoś w nich brodzi. Z mgły wychyla się olbrzymka z
        workiem starych min na ramieniu i patrzy na ciebie tak, jakby skądś znała tę twarz.
    do:
      - choose:
          - id: heel
            label: {en: Ask after the heel, pl: Zapytaj o piętę}
            when: {deed: the-tidy-ones-nursed}
            secret: true
            do:
              - say:
                  en: >-
                    She shows you, which takes a while. Then she pinches your hull straight, picks
                    the dangers out of the water ahead, and gives you something from her apron.
                  pl: >-
                    Pokazuje ci ją, co trochę trwa. Potem prostuje ci w palcach kadłub, wybiera z
                    wody przed dziobem, co groźniejsze, i daje ci coś z fartucha.
              - patch: 2
              - clear-hazards
              - draw-gear: 1
          - id: own-up
            label: {en: Own up to the mess, pl: Przyznaj się do bałaganu}
            when: {deed: the-tidy-ones-untidy}
            secret: true
            do:
              - say:
                  en: >-
                    She tips out everything you own and makes you put it back properly. Whatever has
                    no place, she confiscates.
                  pl: >-
                    Wysypuje cały twój dobytek i każe poukładać, jak należy. Co nie ma swojego
                    miejsca, konfiskuje.
              - lose: {any: 2}
              - mend-gear: 1
          - id: hide
            label: {en: Lie under a tarpaulin, pl: Schowaj się pod plandeką}
            do:
              - say:
                  en: An empty boat is litter. You are halfway into the sack before she hears you.
                  pl: >-
                    Pusta łódka to śmieć. Olbrzymka słyszy twój krzyk, dopiero gdy tkwisz do połowy
                    w worku.
              - breach: 1

  - id: sea-thursday
    name: {en: It Must Be Thursday, pl: Chyba czwartek}
    icon: battleship
    scene: [open-sea, dawn, gunboat]
    when: {at: sea, deed: [thursdays-war-ended, thursdays-war-prolonged]}
    text:
      en: >-
        A frigate with nobody aboard has come a long way from Savo to find you. Every operator's
        hand is different, and it knows yours. Its lamp blinks: REPEAT YOUR LAST.
      pl: >-
        Fregata bez załogi przypłynęła za tobą aż spod Savo. Każdy telegrafista ma inną rękę, a ona
        zna twoją. Lampa mruga: POWTÓRZ OSTATNIĄ DEPESZĘ.
    do:
      - choose:
          - id: surrender
            label: {en: Surrender again, pl: Poddaj się jeszcze raz}
            when: {deed: thursdays-war-ended}
            secret: true
            do:
              - say:
                  en: >-
                    It only wanted to hear it once more. It runs up every flag it has, and liberates
                    you with a parcel.
                  pl: >-
                    Chciała to tylko jeszcze raz usłyszeć. Wciąga wszystkie flagi i wyzwala cię
                    paczką.
              - gain: {meds: 2}
          - id: pudding
            label: {en: Repeat the part about the pudding, pl: Powtórz to o budyniu}
            when: {deed: thursdays-war-prolonged}
            secret: true
            do:
              - say:
                  en: >-
                    Both navies have broken that code, and agree that it is a threat. The war now
                    has a branch on this route.
                  pl: >-
                    Obie floty złamały ten szyfr i są zgodne, że to groźba. Wojna ma odtąd filię na
                    tym szlaku.
              - add-hazard: threat
              - damage: 1
          - id: dark
            label: {en: Make no reply, pl: Nie odpowiadaj}
            do:
              - say:
                  en: It puts a shot across your bow, or very nearly across.
                  pl: Strzela ci przed dziób. Prawie przed.
              - breach: 1

  - id: sea-return-gift
    name: {en: Only a Small Thing, pl: To tylko drobiazg}
    icon: present
    scene: [open-sea, dusk, canoe]
    when: {at: sea, deed: war-of-gifts-partner}
    text:
      en: >-
        The canoe has been behind you for three days. They are highlanders, and have been sick the
        whole way, but they have found you. Rumints's nephew stands up, grey in the face, and begins
        to apologise for the smallness of what is under the mats.
      pl: >-
        Czółno trzyma się za tobą od trzech dni. To górale, chorowali przez całą drogę, ale cię
        znaleźli. Siostrzeniec Rumints wstaje, szary na twarzy, i zaczyna przepraszać, że to, co
        leży pod matami, jest takie marne.
    do:
      - choose:
          - id: outdo
            label: {en: Send them home with something bigger, pl: Odeślij ich z czymś większym}
            cost: {value: 3}
            do:
              - say:
                  en: >-
                    He takes it like a spear in the chest. They paddle off low in the water, ruined,
                    singing your praises.
                  pl: >-
                    Przyjmuje to jak włócznię w pierś. Odpływają zanurzeni po burty, zrujnowani,
                    śpiewając na twoją cześć.
              - {draw-gear: 1, working: true}
              - gain: {xp: 1}
          - id: accept
            label: {en: "Accept, and owe", pl: Przyjmij i zaciągnij dług}
            do:
              - say:
                  en: >-
                    It is very good fuel. The rest of it comes over the side on a rope, and treads
                    on something.
                  pl: >-
                    Paliwo jest znakomite. Reszta daru wjeżdża na pokład na linie i od razu coś
                    rozdeptuje.
              - gain: {fuel: 2}
              - take-special: magnificent-pig

  - id: sea-sweeney
    name: {en: I Forgive You, pl: Wybaczam ci}
    icon: bird-cage
    scene: [deck, fog, gunman]
    when: {at: sea, deed: eight-hundred-tongues-uncaged}
    text:
      en: >-
        "I forgive you," says the fog. Then a lugger comes out of it, with one bald cockatoo in the
        rigging and Sweeney at the rail. He has a shotgun, and has not slept since the clearing.
        "That's the bird talking," he says.
      pl: >-
        „Wybaczam ci” – mówi mgła. Potem wynurza się z niej lugier z jednym łysym kakadu na wancie i
        ze Sweeneyem przy relingu. Sweeney ma strzelbę i nie spał od tamtego dnia na polanie. „To
        ptak mówi” – zaznacza.
    do:
      - choose:
          - id: ask
            label: {en: Ask whose voice that is, pl: "Zapytaj, czyj to głos"}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: >-
                        It was the first he ever trained. It took him a year to get her accent
                        right. He lowers the gun, and after a while he hands you the shells.
                      pl: >-
                        Tego wyuczył jako pierwszego. Rok trwało, zanim ptak złapał jej akcent.
                        Sweeney opuszcza strzelbę, a po chwili oddaje ci naboje.
                  - gain: {ammo: 1, xp: 1}
                failure:
                  - say: {en: That was the wrong thing to ask., pl: O to akurat nie należało pytać.}
                  - wounds: 3
          - id: fight
            label: {en: Get your shot in first, pl: "Nie czekaj, aż strzeli"}
            do:
              - fight:
                  type: human
                  figure: gunman
                  health: 3
                  attack: ranged
                  dice: [green, white, white]
                  rewards: {ammo: 1, xp: 1}
                  survives: [lose: {any: 1}]
                name: {en: Sweeney, pl: Sweeney}
                icon: bird-cage
