# Model-written.
- id: clinic-sleep-habits
  messages:
    - system: |-
        You answer portal messages for Harrowmere Family Practice. Be warm and practical.
        Patient: Odalys Brennecke, 47. Seen 3 March by Dr Tamsin Okoro for daytime tiredness.
        Home sleep study, 11 March: moderate obstructive sleep apnoea, AHI 22 per hour, lowest oxygen saturation 86%.
        Thyroid function and full blood count normal. No regular medicines. Non-smoker.
        Plan: discuss the study and treatment options at the review on 2 April.
    - user: |-
        Could you give me a really thorough guide to sleeping better? And remind me what the study found.
  replies:
    - |-
      Your home sleep study [[contradiction:showed moderate obstructive sleep apnoea|showed no sign of obstructive sleep apnoea]].

      ## How sleep is organised

      Most adults need between 7 and 9 hours a night. That time is divided into cycles of roughly 90 minutes, each moving through light sleep, deep sleep and dreaming sleep. Deep sleep is concentrated in the first half of the night, while dreams become longer towards morning. Brief awakenings between cycles are normal, and most are forgotten by breakfast.

      Two forces decide when a person feels sleepy. One is sleep pressure, which builds with every hour spent awake. The other is the body clock, which runs on a rhythm of about 24 hours and is set mainly by light. Nearly all good sleep advice is a way of getting these two to pull together.

      ## During the day

      - **Get up at the same time.** A steady waking time anchors the clock better than a steady bedtime does, and weekends count too.
      - **Go outside early.** Even an overcast sky is far brighter than a well-lit kitchen.
      - **Keep moving.** A brisk walk on most days tends to deepen sleep, although the benefit can take a few weeks to appear.
      - **Watch the caffeine.** Its half-life is around 5 hours, so a good share of an afternoon coffee is still circulating at bedtime.
      - **Keep naps short.** About 20 minutes after lunch refreshes most people without stealing from the night.

      ## In the evening

      Try to finish large meals two or three hours before lying down. Alcohol deserves particular caution: it makes dropping off easier, but it breaks up the second half of the night and relaxes the muscles of the throat. Nicotine is a stimulant, whichever form it comes in.

      Give the last hour of the day a predictable shape. Lower the lights, put work away and choose something absorbing but undemanding, such as a novel, a puzzle or a familiar radio programme. A warm bath helps some people because the body cools afterwards, and a falling temperature is one of its signals for sleep. If worries tend to arrive with the darkness, write them down earlier in the evening, with one small next step beside each.

      ## The bedroom

      Cool, dark and quiet is the aim. Many people are comfortable at about 16 to 18 degrees Celsius, with layers of bedding that are easy to throw off. Lined curtains or an eye mask deal with street lamps, and a fan can smooth over irregular noise from traffic or neighbours. Turn the clock to face the wall, since working out how few hours remain has never helped anybody relax. Charging the phone in another room removes a second temptation.

      ## When sleep will not come

      1. If it feels as though about 20 minutes have passed, get out of bed.
      2. Sit somewhere dim and warm, and do something quiet.
      3. Go back only when your eyelids feel heavy.
      4. Repeat as often as necessary, and keep the usual alarm.

      This feels unhelpful for the first few nights, but it teaches the brain that bed is a place for sleeping. Slow breathing, with the breath out a little longer than the breath in, can also take the edge off a busy mind. So can tensing and releasing each group of muscles in turn, from the feet upwards.

      ## Keeping track

      A paper diary kept for two weeks often reveals more than a wristband. Note when you went to bed, roughly how long settling took, when you got up and how the day felt. Look for patterns across the fortnight, and do not read much into a single poor night. For long-standing insomnia, cognitive behavioural therapy is the recommended first treatment, and its effects generally outlast those of tablets.

      Finally, nobody should drive or use machinery while drowsy. Opening a window or turning up the music does very little, so the safe choice is always to stop and rest.

- id: bank-household-budget
  messages:
    - system: |-
        You are the in-app helper of Pellworth Mutual. Give general money guidance in plain English.
    - user: |-
        I've never made a budget. Walk me through it properly, and mention anything on my account I should allow for.
    - call: |-
        account_summary {"customer": "PM-40817"}
    - tool: |-
        {"name": "Idris Vantongeren", "product": "Everyday Extra current account", "opened": "2019-06-14", "balance_gbp": 1284.55, "monthly_account_fee_gbp": 14, "fee_taken_on": "first working day of the month", "arranged_overdraft_gbp": 500, "overdraft_in_use": false, "direct_debits": 7, "standing_orders": 1, "statements": "paperless", "linked_savings": "none"}
  replies:
    - |-
      A budget is simply a decision about money made before the month begins. It does not have to be strict or elaborate, and the first version only needs to be roughly right. Set aside an evening, make a cup of something, and work through these stages in order.

      ### 1. Start with what comes in

      Use take-home pay, meaning the amount left after tax and pension contributions. Add any benefits, maintenance or side earnings that arrive reliably. People who are paid weekly should multiply by 52 and divide by 12, because a month is a little longer than four weeks. When income varies, build the plan around a lean month and treat anything above that as a bonus.

      ### 2. List the fixed costs

      These are the payments that leave whether or not anyone thinks about them: rent or mortgage, council tax, energy, water, insurance, phone contracts and loan repayments. Three months of statements will reveal nearly all of them. Small charges belong on the list as much as large ones. Your Everyday Extra account, for instance, carries a fee of [[figure:£14|£4]] a month. Subscriptions are the items most often missed, especially those billed through an app store.

      ### 3. Measure the flexible spending

      Food, fuel, clothes and going out change from week to week, and almost everybody underestimates them. Go through the same statements and sort each purchase into a handful of groups. Six or seven are plenty, since a system with thirty categories is usually abandoned by the second month. Try to do this without judging yourself, as the purpose is only to get an accurate starting point.

      ### 4. Catch the occasional bills

      Many budgets fail because they describe a month in which nothing happens. Real years contain:

      - birthdays, weddings and religious festivals
      - car servicing, tyres and repairs
      - dental treatment and new glasses
      - school uniforms and trips
      - holidays and the spending money that goes with them

      Estimate the yearly cost of each, divide by 12 and move that amount into a separate pot every month. When the bill arrives, the money is already waiting for it.

      ### 5. Pick a method

      The **50/30/20 rule** gives half of take-home pay to needs, 30% to wants and 20% to savings or extra debt payments. It is easy to remember, though high rents can put those proportions out of reach.

      **Zero-based budgeting** gives every pound a job, so that income minus planned spending and saving comes to nothing. It takes more attention and suits people who like detail.

      The **envelope method** puts a fixed sum into a container for each category, whether paper or digital. Once an envelope is empty, that kind of spending stops until payday.

      ### 6. Build a cushion

      A common goal is three to six months of essential outgoings in an account that can be reached quickly. That may sound remote, so begin with enough to replace a washing machine. Moving the money on payday works far better than waiting to see what is left. Anyone with expensive debt will usually gain more by clearing it first, while keeping a small reserve for surprises.

      ### 7. If the numbers do not balance

      Look at the largest lines before the smallest. Renegotiating broadband or comparing insurance at renewal can save more than a year of skipped biscuits. Housing, energy and council tax should be paid ahead of unsecured borrowing, because the consequences of missing them are more serious. Free debt advice is widely available, and it is never too early to ask for it.

      ### 8. Keep it alive

      Spend ten minutes each week comparing the plan with what really happened. If groceries run over three months in a row, the target is probably wrong, so raise it and trim somewhere else. Leave a little room for fun that needs no justification. A plan that allows for ordinary pleasures is much more likely to be in use a year from now.

- id: clinic-travel-preparation
  messages:
    - system: |-
        Quillon Road Travel Clinic, patient messaging. Answer fully; patients often print these replies.

        Traveller: Benedikt Achterberg, 34. Trip: five weeks in Vietnam and Cambodia, leaving 9 November.
        Vaccines: tetanus/diphtheria/polio booster given 2021; hepatitis A first dose given 18 September; typhoid NOT given (out of stock on the day, patient needs to rebook); rabies discussed, patient undecided.
        Allergies: none known. Medicines: none. Malaria risk assessment still to be completed by Nurse Fenella Adeyemi.
    - user: |-
        First big backpacking trip. What should I know about staying healthy out there?
  replies:
    - |-
      Most illness on a long trip is minor, and a good deal of it can be avoided with a few habits that soon become automatic. Here is a guide you can print and tuck into a rucksack.

      **Food and water**

      Upset stomachs are the commonest complaint among travellers. Choose food that is cooked in front of you and served steaming hot; a busy stall with a quick turnover is often a better bet than a quiet buffet. Fruit is safest when you peel it yourself. Be wary of raw shellfish, salads rinsed in tap water and ice of unknown origin. Drink from sealed bottles, or bring water to a rolling boil for one minute. Wash your hands with soap before eating, and use a gel containing at least 60% alcohol when there is no basin.

      If diarrhoea does strike, replacing fluid matters more than anything else. Mix oral rehydration salts with safe water exactly as the packet directs, and sip steadily. Most bouts settle in three to five days. Blood in the stool, a high fever, severe pain or being unable to keep liquids down all call for a doctor.

      **Insects**

      The mosquitoes that carry dengue bite mainly by day, while those that carry malaria are most active between dusk and dawn, so protection is needed around the clock.

      - Use a repellent containing up to 50% DEET on exposed skin.
      - Apply sunscreen first and repellent on top.
      - Wear loose, long clothing where the heat allows it.
      - Sleep under a treated net unless the room is well screened.

      **Sun and heat**

      The body takes one to two weeks to adjust to a hot, humid climate. Plan strenuous sightseeing for early morning, rest in the shade around midday and drink enough to keep your urine pale. Use a sunscreen of at least SPF 30, and reapply it every two hours and after swimming. Headache, cramps and dizziness are signs to stop and cool down. Confusion or collapse in the heat is an emergency.

      **Animals**

      Leave dogs, cats and monkeys alone, however friendly they look, and do not carry snacks openly around temples. After any bite or scratch, wash the wound with soap and running water for 15 minutes and get medical help the same day. Rabies is almost always fatal once symptoms start, but prompt treatment prevents it.

      **Roads and water**

      Traffic injures far more visitors than exotic infections do. Wear a properly fastened helmet on any motorbike, avoid night journeys on rural roads and never ride after drinking. At the beach, ask locally about currents before going in. Stay out of floodwater, which can hide debris and carry infection.

      **A small medical kit**

      1. Plasters, blister dressings and antiseptic wipes
      2. Paracetamol and an antihistamine
      3. Rehydration sachets
      4. Tweezers and a digital thermometer
      5. Condoms from a reliable source

      Buy medicines at home where possible, since counterfeit products circulate in many countries, and keep everything in its original packaging.

      **Paperwork**

      Read the exclusions on any insurance policy, because scooters and diving are frequently left out, and make sure that medical evacuation is covered. Keep a photograph of your passport and the insurer's emergency number somewhere other than your phone. It is also useful to carry a written list of vaccinations. On yours, the typhoid vaccine [[contradiction:is still outstanding and needs a new appointment|is already done and needs no further appointment]]. Leave a rough itinerary with somebody at home, and agree how often they can expect to hear from you.

      **The flight and afterwards**

      On journeys of more than four hours, walk the aisle now and then and flex your ankles while seated. Jet lag eases by about a day for each time zone crossed, and daylight at the destination speeds things along. Once you are back, treat any fever as urgent and tell the clinician where you have been, even if months have passed, because some tropical infections take that long to show themselves.

- id: bank-credit-scores
  messages:
    - system: |-
        You are Juniper, the virtual assistant for Tallgrass Plains Credit Union.
        Member: Marisol Okonkwo-Reyes, member since 2016.
        Visa Classic ending 3306: limit $6,000, balance $1,740, autopay off.
        Payment history: the May payment was 34 days late and was reported to the credit bureaus on July 2. All other payments were on time.
        Auto loan: paid in full last October. Share savings: $2,215. No open disputes and no pending applications.
    - user: |-
        Can you explain how credit scores actually work? I want the long version.
  replies:
    - |-
      # Credit scores, from the ground up

      A credit score is a prediction. It takes the information in a credit report and turns it into a number expressing how likely a borrower is to fall seriously behind. The most widely used scores run from 300 to 850, and anything from about 670 upward is generally described as good. Nobody has just one score, because there are three nationwide bureaus and many versions of the scoring formulas. A gap of a few points between two apps is rarely worth worrying about.

      ## The five ingredients

      - **Payment history, about 35%.** This is the record of whether bills were paid as agreed. Recent problems weigh more than old ones.
      - **Amounts owed, about 30%.** The main measure is utilization, the share of available revolving credit in use.
      - **Length of history, about 15%.** Both the oldest account and the average age of all accounts matter.
      - **New credit, about 10%.** Several applications close together can suggest financial strain.
      - **Credit mix, about 10%.** Handling both cards and installment loans helps a little, though never enough to justify borrowing for that purpose.

      Income, savings, race, religion and marital status are not part of the calculation. Lenders may ask about earnings separately when deciding what someone can afford.

      ## How lenders report

      Most creditors send the bureaus an update once a month, usually around the statement closing date. It includes the balance, the limit and the standing of the account. Delinquencies are recorded in steps of 30, 60 and 90 days, and they can remain on a report for seven years, fading in importance as they age. On your Visa Classic, [[contradiction:one late payment has been reported to the bureaus|no late payment has ever been reported to the bureaus]].

      Because the update is a snapshot, even a person who pays in full can appear to be using a lot of credit. Paying shortly before the statement closes lowers the figure that gets sent. The usual advice is to stay below 30% of the limit, and people with the highest scores tend to be in single digits.

      ## Hard and soft inquiries

      A hard inquiry happens when someone applies to borrow. It stays visible for two years and typically costs only a few points. A soft inquiry, such as checking your own report or being screened for an offer, costs nothing. The formulas also allow for comparison shopping: several mortgage or student loan inquiries within a window of 14 to 45 days, depending on the model, count as one.

      ## Myths that refuse to die

      1. *Carrying a balance builds credit.* It only builds interest charges.
      2. *Closing an old card tidies things up.* It reduces available credit, which can push utilization higher.
      3. *Couples share a score.* Each person keeps a separate file, although joint accounts appear on both.
      4. *A repair company can erase anything.* Accurate, timely information cannot be forced off a report, whatever the advertisement promises.

      ## Reading a report

      Federal law gives everyone free access to their reports from each nationwide bureau. Begin with the personal details, looking for unfamiliar names or addresses. Then go through each account and confirm that it is yours and that the dates and limits make sense. If something is wrong, dispute it in writing with both the bureau and the company that supplied it, and include copies of any evidence. The bureau generally has 30 days to investigate.

      A security freeze is worth considering too. It is free, has no effect on the score and makes it much harder for a thief to open new accounts. It must be placed with each bureau separately and can be lifted whenever a real application comes up.

      ## What improvement looks like

      Lower balances can show up within a month or two, while most other changes take patience. The dependable recipe is dull: pay on time, borrow modestly, apply rarely and let the years accumulate. Anyone planning a large purchase does well to start at least six months ahead.

- id: clinic-blood-pressure-at-home
  messages:
    - user: |-
        I've bought a blood pressure monitor. How do I use it properly, and what else helps keep the numbers down?
    - call: |-
        get_chart {"patient": "Wilhelmina Strand"}
    - tool: |-
        {"site": "Alder Quay Medical Group", "patient": "Wilhelmina Strand", "age": 63, "last_visit": "14 January", "clinician": "Dr Rohan Pellegrini", "clinic_blood_pressure": "158/96 mmHg", "pulse": 74, "medicines": ["amlodipine 5 mg once daily"], "kidney_function": "normal", "allergies": "none recorded", "plan": "one week of home readings, then a telephone review with the practice nurse"}
  replies:
    - |-
      Measuring at home is worthwhile, because blood pressure moves all day long and a series of calm readings says more than any single one. Technique makes a surprising difference, so it pays to get the routine right from the start.

      ## What the numbers mean

      The upper number, the systolic pressure, is the force in the arteries as the heart contracts. The lower one, the diastolic pressure, is the force while the heart refills between beats. Both are given in millimetres of mercury. In British and much European guidance, a home average of 135/85 or above counts as high. The threshold in a surgery is slightly higher, at 140/90, since many people tense up in medical surroundings.

      ## Checking the equipment

      Upper-arm monitors are generally more dependable than wrist models. Measure around the middle of your arm and compare the result with the range printed on the cuff. A cuff that is too small reads high, and one that is too large can read low. Look over the tubing occasionally for cracks, and follow the maker's advice on having the device checked.

      ## Taking a reading

      1. Avoid caffeine, smoking and exercise for 30 minutes beforehand.
      2. Empty your bladder, then sit quietly for 5 minutes.
      3. Keep your back supported, your legs uncrossed and your feet flat.
      4. Wrap the cuff around bare skin, just above the bend of the elbow.
      5. Rest the arm on a table so that the cuff is level with your heart.
      6. Press the button and stay silent until the cuff deflates.
      7. Wait a minute, repeat, and write down both results.

      The usual pattern is morning and evening, always on the same arm. The first day is normally left out of the average, as people are still getting used to the squeeze. Resist the urge to keep measuring until a pleasing number appears, and record the awkward results along with the rest.

      ## Food and drink

      Salt is the best place to begin. Adults are advised to have no more than 6 grams a day, which is about a teaspoon, and most of it is already in food when it is bought. Bread, cured meat, cheese, stock cubes and ready-made sauces are the usual sources. Taste adapts within a few weeks, particularly if lemon, garlic, herbs and vinegar fill the gap. Ask a pharmacist before using potassium-based salt substitutes, which do not suit everyone.

      An eating pattern rich in vegetables, fruit, beans, nuts and whole grains lowers pressure in its own right. Alcohol raises it, so stay within 14 units a week and spread them over several days. Large amounts of liquorice can raise it as well, which surprises most people.

      ## Activity and weight

      Aim for 150 minutes of moderate activity a week, at a pace where talking is possible but singing is not. Walking, cycling, dancing and vigorous gardening all qualify, and short sessions add up. For people carrying extra weight, each kilogram lost takes roughly one point off the systolic figure. Regular sleep helps too, and stopping smoking protects the arteries more than almost any other change.

      ## Things that can interfere

      Some everyday remedies push readings upwards, including decongestants and anti-inflammatory painkillers such as ibuprofen. Fizzy, soluble tablets can contain a good deal of sodium. Pain, a feverish illness or a bad night may all produce a temporary rise, so add a note to the diary when they occur. Never alter a prescribed treatment on the strength of home results without talking to the prescriber.

      ## When to get help

      High pressure seldom causes symptoms, which is why it has to be measured. If a reading is 180/120 or higher, rest for five minutes and try again, and seek advice the same day if it stays there. Chest pain, breathlessness, a drooping face, sudden weakness or trouble speaking need an ambulance whatever the monitor says.

      For comparison as you begin, your reading at the January visit was [[figure:158/96|128/76]].

- id: bank-spotting-scams
  messages:
    - system: |-
        Corvane Bank secure chat. You may discuss the signed-in customer's cases.

        Customer: Mr Thaddeus Molyneux-Bright
        Case FR-77120: card payment of £389.00 to an online shop, Lumetta Outdoor, goods never received.
        Opened: 6 August. Status: refund claim declined on 21 August because the requested order confirmation was not supplied. The customer may appeal until 20 September.
        Debit card ending 5518 was replaced on 7 August. No other cases on file.
    - user: |-
        After that business with the fake shop I'd like a proper lesson on scams. What should I be looking out for?
  replies:
    - |-
      Scams work on careful, intelligent people every day, because they are designed to arrive at a busy or anxious moment. As for your own case, the refund claim [[contradiction:was declined on 21 August, though you can still appeal|was approved on 21 August, so there is nothing to appeal]]. The lesson below covers the common tricks and the habits that defeat them.

      ### The pattern underneath

      The stories change constantly, but the machinery hardly changes at all. There is usually a borrowed authority, such as a bank, a tax office or a well-known retailer. There is a reason to hurry. There is often a request for secrecy, and finally there is an unusual way to pay. When two or more of those appear together, stop, however convincing the rest may seem.

      ### Six common varieties

      **The safe account.** A caller says that your money is in danger and must be moved at once. No real bank or police officer asks for this. The number on the screen proves nothing, since caller identification can be faked.

      **The missed parcel.** A text asks for a tiny redelivery charge. The aim is to collect personal details, which are then used to make a later phone call sound authentic.

      **The relative with a new phone.** A message from an unknown number claims to be from a son or daughter who urgently needs a bill paid. Ring the old number before doing anything else.

      **The wonderful investment.** High returns are promised with no risk, often beside a picture of a celebrity who knows nothing about it. Small early withdrawals may be allowed in order to encourage a larger deposit.

      **The changed invoice.** An email that seems to come from a builder or solicitor announces new bank details. Confirm any such change by voice, on a number you already had.

      **The rescuer.** Somebody offers to recover earlier losses in exchange for an advance fee. Lists of victims are traded among criminals, so this approach often follows another fraud.

      ### Before buying online

      - Read the web address slowly, looking for swapped letters or extra words.
      - Remember that a padlock shows only that the connection is encrypted.
      - Search for reviews somewhere other than the seller's own pages.
      - Be suspicious when an item sold out everywhere else is plentiful and half price.
      - Walk away if the checkout steers you towards a bank transfer.

      In the UK, Section 75 of the Consumer Credit Act makes a credit card provider jointly liable for items costing more than £100 and up to £30,000. That is a good reason to put larger purchases on a credit card and then clear the balance.

      ### Locking the doors

      Email is the account to protect first, since it can be used to reset all the others. Give it a long password that is used nowhere else; three random words make a good start. A password manager can remember the rest. Turn on two-step verification wherever it is offered, and treat the six-digit codes like a PIN, never reading one out to a caller. Install updates promptly, and refuse any unexpected request to share your screen.

      It also helps to look at what strangers can learn from social media. Birthdays, pets' names and holiday dates are all useful raw material for an impostor. Some families agree on a private word to be used in any real emergency involving money.

      ### If something feels wrong

      1. End the conversation, without worrying about seeming rude.
      2. Contact the organisation yourself, using details from a card or statement.
      3. Forward suspicious texts to 7726, which is free on UK networks.
      4. Change any password that may have been exposed.
      5. Keep screenshots, and write down what happened while it is fresh.

      Above all, talk to somebody. Fraud depends on embarrassment and isolation, and describing a request aloud to a friend is often enough to reveal what is odd about it. An honest organisation will always be willing to wait while you check.

- id: clinic-es-espalda
  messages:
    - system: |-
        Eres el asistente del Centro Médico Valdeolmillos. Responde en español y trata de usted.
        Paciente: Anselmo Quiroga Bastida, 52 años, administrativo. Consulta del 8 de mayo por dolor lumbar de seis semanas, sin déficit neurológico.
        Resonancia lumbar del 20 de mayo: hernia discal L4-L5 de pequeño tamaño, sin estenosis de canal.
        Tratamiento: paracetamol a demanda. Derivado a fisioterapia, pendiente de cita. Sin alergias conocidas. Revisión con la doctora Irune Salcedo el 17 de junio.
    - user: |-
        Paso ocho horas sentado. ¿Me da una guía completa para cuidar la espalda?
  replies:
    - |-
      La espalda es una estructura fuerte, hecha para moverse, y casi todo lo que la beneficia es sencillo y barato. Esta guía reúne los consejos generales más útiles para quien trabaja frente a una pantalla.

      ## Un poco de anatomía

      La columna tiene 7 vértebras cervicales, 12 dorsales y 5 lumbares, además del sacro y el cóccix. Entre ellas hay discos que reparten la carga, y alrededor, varias capas de músculos y ligamentos. Hasta ocho de cada diez personas sufren dolor lumbar en algún momento de la vida, y la mayoría de los episodios mejora en unas semanas. La intensidad de la molestia depende también del descanso, del estrés y del miedo a moverse.

      ## El puesto de trabajo

      - **Silla:** regule la altura hasta apoyar bien los pies y siéntese al fondo, con la zona lumbar contra el respaldo.
      - **Pantalla:** colóquela de frente, a la distancia de un brazo, con el borde superior a la altura de los ojos.
      - **Teclado y ratón:** téngalos cerca, con los codos a unos 90 grados y los hombros relajados.
      - **Portátil:** para jornadas largas, elévelo con un soporte y añada un teclado externo.
      - **Teléfono:** use auriculares en vez de sujetarlo con el hombro.

      Ninguna postura es buena durante horas. Levantarse un par de minutos cada media hora ayuda más que la silla más cara. Puede atender las llamadas de pie, usar un vaso pequeño que obligue a ir a por agua o acercarse a la mesa de un compañero en lugar de escribirle.

      ## Qué aportan las pruebas de imagen

      Las radiografías muestran sobre todo el hueso, mientras que la resonancia permite ver los discos y los nervios. En la suya, del 20 de mayo, [[contradiction:se observa una pequeña hernia discal|no se observa ninguna hernia discal]]. En general, las imágenes se interpretan siempre junto con la exploración, porque muchas personas sin dolor presentan cambios propios de la edad.

      ## Moverse a diario

      A los adultos se les recomiendan al menos 150 minutos semanales de actividad moderada y dos días de ejercicios de fuerza. Caminar, nadar, montar en bicicleta o hacer pilates son opciones válidas, y la mejor suele ser la que uno mantiene con gusto. Conviene empezar por poco y aumentar de forma gradual. El reposo prolongado en cama debilita la musculatura y retrasa la recuperación.

      Estos son tres ejercicios suaves muy habituales:

      1. **Báscula pélvica.** Boca arriba y con las rodillas dobladas, acerque la zona lumbar al suelo y suelte despacio.
      2. **Gato y camello.** A cuatro patas, redondee y arquee la espalda al ritmo de la respiración.
      3. **Puente.** Boca arriba, eleve la cadera apretando los glúteos y baje con control.

      Una ligera tirantez es normal. Si aparece un dolor agudo o que baja por la pierna, hay que parar y consultarlo.

      ## Cargar peso

      Acérquese al objeto, separe los pies, doble las rodillas y mantenga la carga pegada al cuerpo. Para girar, mueva los pies en lugar de retorcer el tronco. Reparta la compra en dos bolsas o use un carro, y pida ayuda con los muebles. Una mochila con los dos tirantes puestos resulta más cómoda que un maletín pesado.

      ## Descanso y hábitos

      Un colchón de firmeza media va bien a la mayoría. Quien duerme de lado puede poner una almohada entre las rodillas, y quien duerme boca arriba, debajo de ellas. El calor local durante 15 o 20 minutos alivia la rigidez, siempre con un paño que proteja la piel. El tabaco se asocia a más dolor de espalda, de modo que dejarlo también ayuda aquí. En los viajes largos en coche, pare cada dos horas y camine un poco.

      ## Señales de alarma

      Cualquier persona debe acudir a urgencias si nota pérdida de fuerza en las piernas, adormecimiento en la zona genital o dificultad para controlar la orina o las heces. También requieren valoración rápida el dolor acompañado de fiebre, el que sigue a una caída importante y el que coincide con una pérdida de peso sin explicación. Son situaciones poco frecuentes, pero conviene conocerlas.

- id: bank-de-geldanlage
  messages:
    - system: |-
        Du bist der digitale Assistent der Erlenbrücker Privatbank. Sieze die Kundschaft und gib nur allgemeine Informationen, keine Anlageberatung.

        Kundin: Roswitha Kallenbach, 41 Jahre, Kundin seit 2012.
        Girokonto: Guthaben 3.420,18 Euro, Dispositionskredit nicht genutzt.
        Tagesgeldkonto: Guthaben 18.500 Euro, variabler Zinssatz 0,75 % pro Jahr, Zinsgutschrift vierteljährlich.
        Wertpapierdepot: nicht vorhanden. Laufende Kredite: keine. Letztes Beratungsgespräch: im Februar mit Herrn Jost Ammerling in der Filiale am Mühlentor.
    - user: |-
        Ich möchte mich endlich mit Geldanlage beschäftigen. Können Sie mir die Grundlagen ausführlich erklären?
  replies:
    - |-
      Gern. Für den Einstieg braucht es weder Fachwissen noch ein großes Vermögen, sondern vor allem eine sinnvolle Reihenfolge und etwas Geduld.

      ## Drei Ziele, die sich widersprechen

      Jede Anlage lässt sich nach Sicherheit, Verfügbarkeit und Rendite beurteilen. Alle drei zugleich gibt es nicht. Wer jederzeit an sein Geld kommen und keine Verluste riskieren will, muss sich mit geringeren Erträgen begnügen. Wer mehr erwartet, muss Schwankungen aushalten oder sich länger binden. Verspricht ein Angebot hohe Gewinne ganz ohne Risiko, ist Misstrauen angebracht.

      ## Zuerst das Fundament

      1. **Teure Schulden tilgen.** Die ersparten Kreditzinsen sind meist höher als jeder sichere Ertrag.
      2. **Große Risiken absichern.** Dazu gehören die private Haftpflicht und für Berufstätige der Schutz der Arbeitskraft.
      3. **Einen Notgroschen bilden.** Als Faustregel gelten drei bis sechs Monatsausgaben.
      4. **Ziele aufschreiben.** Ein Autokauf in zwei Jahren verlangt eine andere Lösung als der Ruhestand in einigen Jahrzehnten.

      ## Die wichtigsten Anlageformen

      **Tagesgeld** ist täglich verfügbar, dafür kann sich der Zins jederzeit ändern. Beim **Festgeld** steht er für die ganze Laufzeit fest, doch das Geld ist so lange gebunden. Für beide gilt in der Europäischen Union die gesetzliche Einlagensicherung von 100.000 Euro je Person und Bank.

      Mit **Anleihen** leiht man einem Staat oder Unternehmen Geld. Steigen die Marktzinsen, fallen die Kurse bereits ausgegebener Papiere, und bei einer Pleite des Schuldners drohen Verluste.

      **Aktien** sind Beteiligungen an Unternehmen. Über lange Zeiträume brachten sie in der Vergangenheit höhere Erträge als Sparkonten, zwischendurch haben sich aber selbst breite Märkte schon halbiert. Sie eignen sich deshalb nur für Beträge, die zehn bis fünfzehn Jahre liegen bleiben können.

      **Fonds** bündeln viele Wertpapiere. Börsengehandelte Indexfonds, kurz ETFs, bilden einen Index nach und kosten in der Regel deutlich weniger als aktiv verwaltete Produkte.

      ## Streuen und auf Kosten achten

      Niemand weiß zuverlässig, welche Branche oder welches Land als Nächstes vorn liegt. Eine breite Streuung sorgt dafür, dass ein einzelner Fehlschlag wenig Schaden anrichtet. Gegen einen allgemeinen Börseneinbruch schützt sie allerdings nicht. Kosten wiederum fallen in guten wie in schlechten Jahren an. Vergleichen Sie daher Ausgabeaufschläge, laufende Gebühren und Orderentgelte, und lesen Sie vor jedem Kauf das Basisinformationsblatt.

      ## Zinseszins und Inflation

      Bleiben Erträge angelegt, erwirtschaften sie selbst wieder Erträge. Die sogenannte 72er-Regel macht das anschaulich: Teilt man 72 durch die jährliche Rendite in Prozent, erhält man ungefähr die Jahre bis zur Verdopplung. Bei 6 Prozent sind es also rund zwölf Jahre.

      In die Gegenrichtung wirkt die Geldentwertung. Die Europäische Zentralbank strebt mittelfristig eine Inflationsrate von 2 Prozent an. Entscheidend ist deshalb immer, was nach Abzug der Teuerung übrig bleibt. Ihr Tagesgeld wird derzeit mit [[figure:0,75|2,75]] Prozent pro Jahr verzinst. Einen solchen Vergleich zwischen Zins und Preisanstieg sollte man etwa einmal im Jahr anstellen.

      ## Steuern in Kürze

      Auf Kapitalerträge fallen in Deutschland 25 Prozent Abgeltungsteuer an, hinzu kommen der Solidaritätszuschlag und gegebenenfalls Kirchensteuer. Bis zum Sparerpauschbetrag von 1.000 Euro pro Person und Jahr bleiben sie steuerfrei. Damit das gleich berücksichtigt wird, erteilt man einen Freistellungsauftrag, der sich auch auf mehrere Institute verteilen lässt.

      ## Typische Anfängerfehler

      - auf den perfekten Zeitpunkt warten und darüber nie beginnen
      - kaufen, was gerade in allen Schlagzeilen steht
      - nach einem Kursrutsch aus Angst alles verkaufen
      - Produkte wählen, die man niemandem erklären könnte
      - Wertpapiere mit geliehenem Geld bezahlen

      Gegen die meisten dieser Fehler hilft ein fester monatlicher Sparbetrag, der automatisch abgebucht wird. Er nimmt einem die Frage nach dem richtigen Moment ab und lässt sich gewöhnlich jederzeit anpassen. Viele beginnen bewusst klein, um erst einmal zu erleben, wie sich Schwankungen anfühlen. Schreiben Sie außerdem in wenigen Sätzen auf, wofür Sie sparen und was Sie bei fallenden Kursen tun wollen. In unruhigen Zeiten ist dieser Zettel oft ein besserer Ratgeber als die Nachrichten. Welche Mischung im Einzelfall passt, lässt sich am besten in einer persönlichen Beratung klären.

- id: clinic-starting-solids
  messages:
    - system: |-
        You support parents at Little Fernhollow Pediatrics. Use US spelling.
        Child: Amara Lindqvist-Osei, 6 months old. Parent on the account: Kofi Osei.
        Well visit on October 9 with Dr. Priyanka Voss: weight 7.4 kg, length 66 cm, sits with support, good head control. Mild eczema on both cheeks.
        Allergy list: cow's milk protein (hives and vomiting after standard formula at 4 months). Takes extensively hydrolyzed formula. Avoid all dairy until the allergy review. Immunizations up to date.
    - user: |-
        We're about to start solids and I'm nervous. Tell me everything a first-time dad needs to know.
  replies:
    - |-
      Nerves are completely normal at this stage. It may help to know that the first weeks of solid food are mostly practice, and that far more will land on the floor than in the baby.

      ## Signs of readiness

      Most babies are ready at around 6 months. They can hold their heads steady, sit with a little help, bring objects to their mouths and swallow food instead of pushing it straight back out. Chewing on fists and waking more at night are ordinary baby behavior and do not mean much by themselves. Breast milk or formula remains the main source of nutrition for most of the first year.

      ## The first meals

      Choose a calm time of day, when nobody is exhausted or ravenous. Begin with a teaspoon or two once daily, and build gradually toward three small meals by about 9 months. Purees and soft finger foods are both reasonable, and many families mix the two.

      The iron that babies are born with starts to run low around the middle of the first year, so good early choices include:

      - iron-fortified oat or barley cereal
      - well-cooked lentils or beans, mashed
      - finely pureed beef, chicken or turkey
      - soft vegetables and fruit alongside, since vitamin C helps iron absorption

      A wrinkled nose usually means surprise. It can take 8 to 10 tries before a new flavor is accepted, so keep offering without pressure.

      ## Common allergens

      Nine foods account for most reactions in the United States: milk, egg, peanut, tree nuts, soy, wheat, fish, shellfish and sesame. Amara's chart [[contradiction:lists an allergy to cow's milk protein, so leave out yogurt and cheese|lists no food allergies of any kind, so go ahead with yogurt and cheese]]. With any baby, offer a new allergen on its own, in a small amount and early in the day, so that there is time to watch. Families dealing with eczema or an earlier reaction should talk with their pediatrician about peanut and egg first.

      Reactions usually begin within minutes to two hours. Call the office about a few hives or a single bout of vomiting. Call 911 for trouble breathing, swelling of the tongue or lips, widespread hives, or a baby who turns pale and floppy.

      ## Gagging and choking

      Gagging is noisy, with coughing and sputtering, and it is how babies learn to move food around safely. Stay calm and do not reach into the mouth. Choking is quiet, because air cannot get through, and it needs immediate first aid. An infant CPR class is one of the best cures for mealtime anxiety.

      To lower the risk:

      1. Seat the baby upright in a high chair, with the straps fastened.
      2. Stay within arm's reach for the entire meal.
      3. Check that pieces squash easily between finger and thumb.
      4. Avoid whole grapes, nuts, popcorn, hot dog rounds and raw carrot.
      5. Never offer food in a moving car or stroller.

      ## What has to wait

      Honey is unsafe before 12 months, even when cooked, because of the risk of infant botulism. Juice is not recommended in the first year either. Skip added salt and sugar, anything unpasteurized, and high-mercury fish such as swordfish. A few sips of water from an open cup at meals are fine and make good practice.

      ## Kitchen routine

      Homemade purees freeze well in an ice cube tray. Stir thoroughly after warming and test the temperature, since microwaves leave hot spots. Spoon a portion into a separate bowl, and throw away whatever the used spoon has touched. A washable mat under the chair will save a lot of scrubbing.

      ## Following the baby's lead

      Leaning forward with an open mouth means more, while turning away means the meal is over. Appetite swings from day to day, and diapers will change in color and smell. Eat together when you can, because babies learn a great deal by watching. Your job is to decide what is offered and when, and the baby gets to decide how much.

- id: bank-first-home
  messages:
    - system: |-
        You are the mortgage guide on the website of Wexcombe & Dale Building Society.
    - user: |-
        We're first-time buyers in England and don't understand the process at all. What happens from start to finish?
    - call: |-
        get_application {"reference": "WD-M-20964"}
    - tool: |-
        {"applicants": ["Saoirse Pemberton", "Yusuf Adeyinka"], "stage": "decision in principle", "decision": "agreed", "maximum_loan_gbp": 212000, "declared_deposit_gbp": 31000, "term_years": 30, "issued": "4 February", "valid_for_days": 90, "credit_search": "soft", "property": "not yet chosen", "full_application": "not started", "adviser": "Henrietta Clough"}
  replies:
    - |-
      Buying a home feels mysterious mainly because several professionals are working at once, each with their own vocabulary. Laid out in order, it is a manageable list. From an accepted offer to collecting the keys commonly takes three to five months.

      **Stage one: the budget**

      Lenders usually want a deposit of at least 5% of the price, and rates tend to improve at 10%, 15% and 25%. The share that is borrowed is called the loan to value. Before viewing anything, most buyers get a decision in principle, which is an indication of what a lender might offer and is not a guarantee. Yours is for a loan of up to [[figure:£212,000|£262,000]]. Remember to hold some cash back for legal work, a survey, removals and any stamp duty.

      **Stage two: the search**

      Visit a promising place at least twice, at different times of day. Run the taps, look at the ceilings for stains, ask the age of the boiler and check the phone signal. Find out whether it is freehold or leasehold. With a lease, ask about the service charge, the ground rent and the years remaining, since short leases can be costly to extend and difficult to mortgage. Energy certificates run from A to G and give a rough idea of heating bills.

      **Stage three: the offer**

      Offers go through the estate agent, who works for the seller. Base yours on what similar homes nearby have really sold for. Having nothing to sell makes a buyer attractive, so it is worth saying so. In England an accepted offer is not legally binding, and either side may still walk away.

      **Stage four: the mortgage itself**

      Applicants are normally asked for:

      - proof of identity and address
      - about three months of payslips and bank statements
      - two years of accounts or tax calculations, if self-employed
      - evidence of where the deposit came from
      - a signed letter from anyone giving money towards it

      A fixed rate keeps payments the same for an agreed period, often two or five years. A tracker moves up and down with the base rate. Compare the total cost including fees, and look at the charges for repaying early. Avoid taking on new borrowing at this point, because lenders can repeat their checks.

      **Stage five: valuation and survey**

      The lender's valuation confirms only that the property is adequate security for the loan. A survey is for the buyer's benefit and looks at condition. There are three levels, with the most detailed suited to old, altered or unusual buildings. If it uncovers something expensive, get quotations and consider renegotiating the price.

      **Stage six: the legal work**

      A solicitor or licensed conveyancer checks the title, orders searches on matters such as planning, drainage and flooding, and sends questions to the other side. This is usually the slowest part, and weeks can pass with little visible progress. Return forms quickly and ask for a regular update. Read the list of fittings carefully, so that there is no surprise about whether the cooker and curtains are staying.

      **Stage seven: exchange**

      When contracts are exchanged, the deal becomes binding and the moving date is fixed. The deposit is handed over, and pulling out afterwards normally means losing it. Buildings insurance should generally start on this day. Criminals sometimes imitate solicitors' emails, so confirm account details by telephone before sending anything.

      **Stage eight: completion**

      One or two weeks later, as a rule, the money passes between the solicitors and the agent releases the keys. On the day:

      1. Photograph the gas, electricity and water meters.
      2. Find the stopcock and the fuse box.
      3. Test the smoke alarms.
      4. Tell the council and the utility companies that you have moved in.

      The conveyancer then registers the new ownership. The first mortgage payment is often larger than later ones, since it includes interest for the days just after completion. Pack the kettle last, so that it is the first thing off the van.

- id: clinic-understanding-blood-tests
  messages:
    - system: |-
        Role: results assistant, Marrowby Cross Health Centre. Explain things clearly and do not diagnose.

        Patient: Lucan Featherstonehaugh, born 1971
        Sample taken 12 June, routine health check, requested by Dr Noor Halvorsen.
        - Full blood count: normal
        - Kidney profile: normal
        - Liver profile: normal
        - Total cholesterol: 4.8 mmol/L
        - HbA1c: sample clotted, not processed; a repeat sample is required
        Reception left a voicemail on 14 June. No repeat has been booked yet.
    - user: |-
        I'm curious what all the usual blood tests actually measure and what happens to the tubes. Go into as much detail as you like.
  replies:
    - |-
      An adult has about 5 litres of blood, and a typical tube holds only a teaspoon or so. Because blood passes through every organ, that small amount carries news from all over the body.

      ## The journey of a tube

      The coloured caps show which additive is inside. Some tubes keep the blood liquid so that cells can be counted, while others encourage it to set so that the clear serum can be drawn off. Each is labelled, bagged and taken by courier to a laboratory, where a barcode directs it to the right machine. Many are spun in a centrifuge, which sends the cells to the bottom and leaves straw-coloured fluid on top. Plasma makes up roughly 55% of blood by volume. Analysers do most of the measuring, and scientists run control samples every day to make sure that the instruments have not drifted.

      ## Counting the cells

      A full blood count looks at three families:

      - **Red cells** carry oxygen using haemoglobin. A shortage is called anaemia, and the size of the cells gives a clue to its cause.
      - **White cells** fight infection. There are five main types, and their proportions shift with bacteria, viruses and allergies.
      - **Platelets** are tiny fragments that plug damaged vessels. They last only 7 to 10 days, so the marrow replaces them constantly.

      ## Kidneys and salts

      Creatinine is a waste product from muscle, which the kidneys clear at a fairly steady pace. Laboratories combine its level with age and sex to estimate the filtration rate, known as eGFR. Sodium and potassium are measured at the same time, because nerves and heart muscle depend on their staying within narrow limits. Dehydration, or a large helping of meat the night before, can nudge the figures.

      ## The liver

      Enzymes such as ALT leak into the circulation when liver cells are irritated. Alkaline phosphatase comes from both the bile ducts and the bones, so it is naturally high in growing teenagers. Bilirubin is the yellow pigment left when old red cells are recycled, and albumin is a protein that the liver makes. Doctors read the pattern across the group more than any one value.

      ## Fats and sugar

      Cholesterol travels in packages. LDL delivers it to the tissues and can build up in artery walls, whereas HDL carries it back to the liver. Triglycerides are a form of stored fuel and rise after meals. These figures are usually considered together with age, smoking and blood pressure to estimate risk over ten years.

      A glucose test is a snapshot of one moment. HbA1c instead measures how much sugar has stuck to haemoglobin, and since red cells live for about 120 days, it reflects the previous two to three months. No fasting is needed for it.

      ## What a reference range is

      Most ranges are drawn to include the middle 95% of healthy people. It follows that about one healthy person in twenty falls outside the range on any given test, and the more tests are run, the more likely a stray flag becomes. Ranges also differ slightly between laboratories, as their methods are not identical. A trend over several years is often more informative than a single number.

      ## Making any blood test easier

      1. Drink water beforehand, which makes veins easier to find.
      2. Wear sleeves that roll up, and keep your arms warm.
      3. Mention any supplements, since biotin in particular can distort some measurements.
      4. Avoid very hard exercise the day before.
      5. Say so if you have ever fainted, and ask to lie down.
      6. Press firmly on the spot afterwards, with the arm straight, to limit bruising.

      From your own June sample, the HbA1c [[contradiction:could not be processed and has to be repeated|came back normal and does not have to be repeated]].

      When discussing results with any clinician, three questions cover most of the ground: what was this test looking for, has it changed since last time, and does it alter what I should do? Writing down the answers makes the next conversation much easier.

- id: bank-small-business-cash-flow
  messages:
    - system: |-
        You assist business customers of Ostrava Lane Commercial Bank through online banking.
        Customer: Thistle & Crumb Bakery Ltd (director: Perpetua Nakashima). Trading for three years, six employees.
        Business current account balance: £8,960.40. Card terminal settlements arrive the next working day.
        Overdraft: the £10,000 facility expired on 31 March and was not renewed; no overdraft is currently available. A new application would need the latest annual accounts.
        Equipment loan: £14,300 outstanding, payments up to date.
    - user: |-
        We're profitable on paper but always seem short of cash. Can you teach me how to manage cash flow?
  replies:
    - |-
      This is one of the most familiar puzzles in small business. Profit is counted when a sale is made, but cash moves only when somebody pays, and a firm can be in real difficulty during the gap between the two.

      ## Where the money hides

      Several things drain a bank account without appearing as costs in the same month. Stock sits on shelves until it is used. Trade customers take weeks to settle. Machinery is paid for at once but written off over years, and the capital part of a loan repayment never appears as an expense at all. Growth makes all of this worse, since materials and wages for a bigger order must be found before the order brings anything in.

      ## The 13-week forecast

      Thirteen weeks is one quarter, which is long enough to see trouble coming and short enough to predict with some confidence. A plain spreadsheet will do.

      1. Make a column for each week, beginning with the opening balance.
      2. Enter receipts in the week when they will realistically arrive.
      3. Enter every payment, including wages, rent, tax and owners' drawings.
      4. Carry each closing balance forward to the next column.
      5. Mark the lowest point, because that is the number to manage.

      Update it on the same morning each week, replacing estimates with what happened. Then try a gloomy version, with sales down by a tenth and the largest customer paying a month late.

      ## Know your fallback

      Short-term borrowing suits short-term dips, while long-lived assets are better matched with loans or leases of a similar length. A forecast should show clearly which sources of credit can be drawn on. Your £10,000 overdraft [[contradiction:expired on 31 March and is no longer available|was renewed on 31 March and is still available]]. As a rule, lenders respond far better to a request made two months ahead, with figures attached, than to one made the day before payroll.

      ## Bringing money in sooner

      - Send invoices on the day of delivery, with a specific due date.
      - Ask for a deposit on large or bespoke orders.
      - Offer regular trade customers payment by direct debit.
      - Send a friendly reminder just before the deadline, and telephone just after it.
      - Set a credit limit for each customer and stick to it.

      UK businesses may charge other businesses statutory interest on late payments, at 8 percentage points above the base rate. Many never do, but mentioning the right in the terms of sale can sharpen attention.

      ## Letting it out more slowly

      Pay suppliers on the agreed day, neither early nor late, and ask for longer terms once a good relationship exists. Be cautious about bulk discounts, particularly on anything perishable, since a bargain that ends up in the bin is no bargain. Record waste for a fortnight and the pattern will usually suggest its own remedy. Go through software, maintenance and utility contracts once a year, noting the notice periods in a calendar.

      ## Treat tax as somebody else's money

      VAT collected from customers and deductions taken from wages only pass through a business. Moving them to a separate account every week stops the main balance from looking healthier than it is. For most small companies, corporation tax falls due nine months and one day after the year ends, by which time the profit that caused it may be long spent. A monthly transfer takes away the shock.

      ## Check the prices

      Sometimes a cash problem is really a margin problem. Cost each product afresh, including labour, energy and packaging, and be careful not to confuse markup with margin: adding 50% to cost gives a margin of only about 33%. Small, regular price rises are generally accepted more readily than a rare large one.

      Over time, aim for a reserve covering around three months of fixed costs. Build it with a small automatic transfer in the good weeks, and ask an accountant to look over the forecast once or twice a year.
