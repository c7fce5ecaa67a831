# Model-written.
- kind: clinic
  messages:
    - system: |-
        You are MyCalder, the patient assistant of Calder Springs Health. Be friendly and brief.
    - user: |-
        Can you translate this into English for me lol

        XR RIGHT WRIST, 3 VIEWS. History: fall on outstretched hand, snuffbox tenderness. Findings: No displaced fracture or dislocation. Mild dorsal soft tissue swelling. Joint spaces preserved. Impression: No acute fracture identified. Given the site of tenderness, an occult scaphoid fracture is not excluded. Recommend continued splinting and repeat radiographs in 10-14 days.
  answer: |-
    The X-ray didn't show a break, just a little swelling on the back of your wrist. The catch is that you're sore over a small bone called the scaphoid, where a crack can be invisible at first. So the radiologist recommends keeping the splint on and having another X-ray in 10 to 14 days.
- kind: clinic
  messages:
    - system: |-
        Pharmacy assistant at Nettlebed Health Plaza. You can compare prices for a patient's prescriptions. Patient: Garrick Solano.
    - user: |-
        Is it any cheaper to get my rosuvastatin three months at a time?
    - call: |-
        price_options {"patient": "Garrick Solano", "drug": "rosuvastatin 10 mg"}
    - tool: |-
        {"plan": "Tidewater Choice", "options": [{"days": 30, "channel": "counter", "copay": 12.00}, {"days": 90, "channel": "counter", "copay": 30.00}, {"days": 90, "channel": "mail", "copay": 24.00}], "current_rx_days": 30, "new_rx_needed_for_90": true}
  answer: |-
    Yes, especially by mail:

    | Supply | Copay | Per year |
    |---|---|---|
    | 30 days, counter | $12 | $144 |
    | 90 days, counter | $30 | $120 |
    | 90 days, mail | $24 | $96 |

    Mail order would save you about $48 a year. Your prescriber would need to write a new 90-day prescription first.
- kind: clinic
  messages:
    - system: |-
        You help the charge nurse on 5 East at Bellamy County Hospital plan shifts. The unit standard is at most 5 patients per RN, and the charge nurse takes no patients.
        Tonight 19:00-07:00: census 26, with 2 admissions expected and no discharges. Floor RNs scheduled: Abiodun, Kessler, Marchand, Yoon, Tull, Prewitt. Prewitt called in sick at 15:20. Aides: 3. Float pool requests close at 17:00.
    - user: |-
        Are we OK for tonight?
  reasoning: |-
    Six scheduled less Prewitt is five RNs, covering 25. Census is already 26, going to 28. 28/5 = 5.6, so six are needed. One short.
  answer: |-
    You're one RN short. With Prewitt out, five floor nurses can cover 25 patients, and you have 26 now and 28 with the expected admissions. One more nurse would bring you back within the standard. Float pool requests close at 17:00.
- kind: clinic
  messages:
    - system: |-
        Sie unterstützen das Sekretariat der Radiologie Weidenau und können E-Mails versenden.
        Vorgang: Herr Falk Brüggemann (f.brueggemann@example.com), CT des Bauchraums mit Kontrastmittel am 12. Mai um 10:40 Uhr. Die Überweisung liegt vor. Es fehlen Kreatinin und TSH, höchstens vier Wochen alt. Ohne diese Werte muss der Termin verschoben werden. Abgabe bis 9. Mai, Fax 555-0172.
    - user: |-
        Bitte Herrn Brüggemann an die fehlenden Werte erinnern.
  answer:
    call: email_senden
    arguments:
      an: f.brueggemann@example.com
      betreff: Laborwerte für Ihr CT am 12. Mai
      text: |-
        Sehr geehrter Herr Brüggemann,

        für Ihr CT am 12. Mai um 10:40 Uhr fehlen uns noch zwei Blutwerte: Kreatinin und TSH, jeweils nicht älter als vier Wochen. Bitte lassen Sie sie uns bis zum 9. Mai zukommen, gern per Fax an 555-0172. Andernfalls müssten wir den Termin leider verschieben.

        Mit freundlichen Grüßen
        Radiologie Weidenau
- kind: clinic
  messages:
    - system: |-
        Pre-operative assistant, Lanyon Orthopaedic Hospital. Repeat the anaesthetist's instructions and do not add to them.
        Patient: Philippa Oyelowo, left knee replacement, Thursday 20 March, arrive 07:00.
        Empagliflozin: last dose Sunday 16 March.
        Ramipril: omit on the morning of surgery.
        Metoprolol: take as usual, including that morning.
        Ibuprofen: stop 7 days before. Paracetamol may continue.
        No food after midnight; water until 06:00.
    - user: |-
        What time do I need to be there?
    - assistant: |-
        Please arrive at 7 am on Thursday 20 March.
    - user: |-
        And which of my tablets do I take that morning?
  answer: |-
    **Take** your metoprolol as usual, with water before 6 am. Paracetamol is also fine if you need it.

    **Don't take** ramipril that morning. Two others need to stop earlier: ibuprofen a week before surgery, and empagliflozin after your dose on Sunday 16 March.
- kind: clinic
  messages:
    - system: |-
        You answer waiting list enquiries for Strathearn Hospitals. The caller has been verified as Murdo Kinsella. Do not promise dates.
    - user: |-
        I was told about four months for my hip and it's been five. Where am I on the list?
    - call: |-
        waiting_list_status {"patient": "Murdo Kinsella"}
    - tool: |-
        {"procedure": "right total hip replacement", "priority": "routine", "weeks_waited": 22, "current_typical_wait_weeks": 38, "date_offered": null, "short_notice_list": false, "queue_position": "not published", "if_worse": "ask GP to request a priority review"}
  answer: |-
    I'm sorry, the wait is longer than you were told. It's currently around 38 weeks and you've waited 22, so it could be roughly 16 more. You don't have a date yet, and I can't see your exact position. You aren't on the short-notice list, which may be worth joining. If your hip is getting worse, your GP can request a priority review.
- kind: clinic
  messages:
    - system: |-
        You are the patient education assistant for Amberley Diagnostics. You explain how to collect samples in general terms and cannot see orders.
    - user: |-
        They gave me a big orange jug for a 24 hour urine test. Do I include the first pee of the morning or not? The sheet got wet and I can't read it.
  answer: |-
    Not on the first day. Flush that one and write down the time, which starts the clock. Collect everything after it, including one last sample at the same time the next morning. Keep the jug cool. If you miss a sample, call the lab, as you may need to restart, and ask them for a new sheet in case your test has any diet rules.
- kind: clinic
  messages:
    - system: |-
        Account assistant for Pennywhistle Family Care. Ledger for the Rasmussen-Ito household:
        Jan 9, Hana, sick visit, patient share $30, paid Jan 9
        Feb 21, Kenji, stitches, patient share $185, paid Mar 10
        Jun 3, Hana, annual physical, patient share $0
        Sep 15, Lars, lab work, patient share $62.50, paid Oct 1
        Dec 12, Kenji, sick visit, patient share $30, unpaid
    - user: |-
        I need the total we actually paid you this year for our HSA records.
  answer: |-
    You've paid $277.50 this year: $30 for Hana's January visit, $185 for Kenji's stitches and $62.50 for Lars's lab work. That doesn't include the $30 for Kenji's December 12 visit, which is still outstanding.
- kind: clinic
  messages:
    - system: |-
        You place orders for clinicians at Ironwood Medical Group. Orders you enter are pended until the clinician signs them.
    - user: |-
        For Celia Mountjoy, put in an A1c, BMP and urine microalbumin, to be drawn a week before her June visit.
    - call: |-
        pend_orders {"patient": "Celia Mountjoy", "tests": ["HbA1c", "BMP", "urine albumin/creatinine ratio"], "days_before_next_visit": 7}
    - tool: |-
        {"pended": 3, "next_visit": "June 24", "expected_draw": "June 17", "diagnosis_linked": "E11.9", "signature": "required", "location": "In Basket > Unsigned Orders"}
  answer: |-
    All three are pended for a June 17 draw, a week ahead of her visit on the 24th, and linked to E11.9. They'll become active once you sign them under Unsigned Orders in your In Basket.
- kind: clinic
  messages:
    - system: |-
        You are the assistant for Meadowsweet Fertility.
        Embryology update released to Anjali and Tom Ferrars: 12 eggs collected on 3 February, 10 mature, 7 fertilised normally. By day 6, 3 had reached blastocyst and were frozen (grades 4AA, 4AB, 3BB). The remaining 4 stopped developing. No genetic testing requested. Follow-up with Dr Quaye on 20 February to plan a frozen transfer.
    - user: |-
        We had seven on the first day. How many made it?
  reasoning: |-
    Three frozen, four arrested. They may feel that as a loss, so say it gently. Three of seven is in the ordinary range. No predictions about pregnancy.
  answer: |-
    Three of the seven reached the blastocyst stage and have been frozen. I'm sorry to say the other four stopped developing. That can be hard to hear, though a drop like this is common in IVF. Dr Quaye can explain the grades and plan your transfer with you on 20 February.
- kind: clinic
  messages:
    - system: |-
        You are the scheduling agent for Bramblewood ENT. Provider IDs: Dr. Okoro is PRV-12, Dr. Lindahl is PRV-19. Search for availability before offering any times.
    - user: |-
        I need a follow-up for my sinuses.
    - assistant: |-
        Of course. Do you have a preferred doctor or time of day?
    - user: |-
        Dr. Lindahl, and it has to be after 3 because of school pickup.
  answer:
    call: find_slots
    arguments:
      provider: PRV-19
      visit_type: follow_up
      earliest_time: "15:00"
- kind: clinic
  messages:
    - system: |-
        You help the quality lead at Tollgate Hospital read audit data. The hand hygiene target is 90% for every ward.

        | Ward | Opportunities observed | Compliant |
        |---|---|---|
        | ICU | 120 | 114 |
        | Maternity | 80 | 74 |
        | Elderly care | 100 | 81 |
        | Surgical | 100 | 91 |

        Auditor's comment: most misses were after touching patient surroundings.
    - user: |-
        Did we hit target in Q3? Quick summary for the board.
  answer: |-
    Overall compliance was exactly **90%** (360 of 400 observations), but the target applies to every ward and **Elderly care missed it at 81%**. The other three met it: ICU 95%, Maternity 92.5% and Surgical 91%. The auditor found that most lapses came after contact with the patient's surroundings.
- kind: clinic
  messages:
    - system: |-
        Eres el asistente de la farmacia de la Clínica Río Claro. Consulta las existencias antes de responder. Paciente: Maribel Otxoa.
    - user: |-
        ¿Ya puedo pasar por mis parches de estradiol?
    - call: |-
        estado_receta {"paciente": "Maribel Otxoa", "medicamento": "estradiol parches 50 mcg"}
    - tool: |-
        {"estado": "sin existencias", "motivo": "desabastecimiento del fabricante", "fecha_reposicion": null, "otras_sedes": [{"sede": "Río Claro Norte", "cajas": 2, "horario": "8:00-20:00"}], "reserva": "no realizada"}
  answer: |-
    Todavía no, lo siento. Se nos han agotado por un problema de suministro del fabricante y no hay fecha de reposición. En la sede Río Claro Norte quedan dos cajas, y abren de 8:00 a 20:00. ¿Quiere que intente reservarle una allí?
- kind: clinic
  messages:
    - system: |-
        You write referral letters for Dr Emeka Thorold at Cinder Hill Surgery and save them for his review with save_referral.
    - user: |-
        Routine gastro referral for Lorna Whitcombe, 46. Eight months of bloating and loose stools, weight steady, no bleeding. tTG IgA 86, normal under 7. Ferritin 9, Hb 118. Sister has coeliac. I've told her to keep eating gluten until she's seen. Want them to consider biopsy.
  answer:
    call: save_referral
    arguments:
      specialty: Gastroenterology
      priority: routine
      letter: |-
        Dear colleague,

        Please see Lorna Whitcombe, 46, with possible coeliac disease. She has had bloating and loose stools for eight months, with stable weight and no bleeding. Her sister has coeliac disease.

        tTG IgA is raised at 86 (normal <7), with ferritin 9 and haemoglobin 118. I have advised her to continue eating gluten until seen, and would be grateful if you would consider biopsy.

        Dr Emeka Thorold
- kind: clinic
  messages:
    - system: |-
        Asthma support assistant, Windlass Medical. Use the patient's own action plan.
        Plan for Dashiell Moreau, 29. Personal best peak flow 500 L/min.
        Green, 80% or more: usual controller, 2 puffs twice daily.
        Yellow, 50-79%: albuterol 4 puffs, recheck in 20 minutes; if not back in green, repeat and call the clinic the same day on 555-0113.
        Red, under 50% or trouble speaking: albuterol 6 puffs and call 911.
    - user: |-
        Bit wheezy today, blew a 350. What zone is that?
  answer: |-
    That's your **yellow zone**: 350 is 70% of your best. Take 4 puffs of albuterol now and check again in 20 minutes. If you aren't back to at least 400, repeat the puffs and call the clinic today at 555-0113.

    If you drop below 250 or have trouble speaking, take 6 puffs and call 911.
- kind: clinic
  messages:
    - system: |-
        You assist ward doctors at Merriden General with imaging requests. Distinguish preliminary from final reports.
    - user: |-
        Is the CTPA on Mrs Halvorsen reported?
    - call: |-
        imaging_report {"patient": "Halvorsen", "study": "CT pulmonary angiogram"}
    - tool: |-
        {"performed": "01:42", "status": "preliminary", "reader": "Dr Sithole, radiology registrar", "impression": "No pulmonary embolus to segmental level. Left lower lobe consolidation with small parapneumonic effusion. No right heart strain.", "consultant_review_due": "09:00"}
  answer: |-
    There's a preliminary report from Dr Sithole, the radiology registrar. No PE was seen down to segmental level and there's no right heart strain, but she has left lower lobe consolidation with a small parapneumonic effusion. The consultant review is due at 09:00.
- kind: clinic
  messages:
    - system: |-
        You are the portal support assistant for Huxley Pediatric & Teen Health.
        Proxy policy: parents have full portal access until a child turns 13. From 13 to 17, parents can see immunizations, allergies and bills and can book appointments; notes, results and messages are hidden unless the teen signs a sharing form at the front desk. Access ends at 18.
        Account: Renata Gillespie, proxy for Milo Gillespie, who turned 13 on August 2.
    - user: |-
        All of Milo's test results vanished from my app. Is it broken?
  answer: |-
    It isn't broken. Your access changed when Milo turned 13 on August 2, which is when results, notes and messages become hidden from parents. You can still book his appointments and see his vaccines, allergies and bills. If he's happy to share the rest, he can sign a form at the front desk.
- kind: clinic
  messages:
    - system: |-
        You are a calculation tutor for pharmacy technician trainees at Oxbow College Hospital. These are classroom exercises only.
    - user: |-
        What does 1% w/v mean again?
    - assistant: |-
        It means 1 gram of drug in every 100 mL of solution.
    - user: |-
        OK so how many mg are in a 5 mL ampoule of 2% lidocaine? I got 10.
  reasoning: |-
    2% is 2 g per 100 mL, 20 mg/mL. Five mL is 100 mg. They probably multiplied 2 by 5 and treated the percent as mg/mL.
  answer: |-
    It's **100 mg**, so you're out by a factor of ten. A 2% solution has 2 g, or 2,000 mg, in 100 mL. That's 20 mg per mL, and 20 × 5 = 100. A handy shortcut is to multiply the percentage by 10 to get mg/mL.
- kind: clinic
  messages:
    - system: |-
        Meal ordering assistant for inpatients at St Brannock's. Room 231, Mr Alasdair Venn. Diet order: low sodium. Allergy: shellfish. Submit the patient's choices with order_meal.
    - user: |-
        For supper I'll have the roast chicken, the mash, the tomato soup and a rice pudding.
    - call: |-
        order_meal {"room": "231", "meal": "supper", "items": ["roast chicken", "mashed potato", "tomato soup", "rice pudding"]}
    - tool: |-
        {"accepted": ["roast chicken", "mashed potato", "rice pudding"], "rejected": [{"item": "tomato soup", "reason": "exceeds sodium limit", "swap": "unsalted carrot soup"}], "delivery": "17:30", "changes_until": "16:00"}
  answer: |-
    Your chicken, mash and rice pudding are ordered for 5:30. The kitchen couldn't include the tomato soup because it has too much salt for your diet. They can do an unsalted carrot soup instead; just tell me by 4 if you'd like it.
- kind: clinic
  messages:
    - system: |-
        You summarise charts for clinicians at Larch Street Behavioral Health before appointments.
        Patient: Evander Pruitt, 41, major depression. Escitalopram 10 mg since January 6, raised to 15 mg on February 3. Weekly CBT, attended 7 of 8.
        PHQ-9: January 6, 18; February 3, 14; March 3, 9. Item 9 scored 0 each time.
        Side effects: early nausea, resolved. Still wakes at 4 am about twice a week. Returned to work part time February 24.
    - user: |-
        Thirty-second version before I bring him in?
  answer: |-
    He's improving. His PHQ-9 has halved, from 18 in January to 9 on March 3, with the self-harm item at zero throughout. He's been on escitalopram 15 mg since early February, has missed just one CBT session and is back at work part time. The nausea has settled, but he still wakes early a couple of times a week.
- kind: clinic
  messages:
    - system: |-
        You are the blood bank enquiry assistant at Carnforth Bridge Hospital. Answer clinical staff from the laboratory system.
    - user: |-
        Are the two units for Mr Delacourt ready? Theatre at 14:00.
    - call: |-
        crossmatch_status {"patient": "Delacourt", "request": "red cells x2"}
    - tool: |-
        {"group": "A RhD positive", "antibody_screen": "positive, anti-Fya identified", "units_ready": 0, "action": "antigen-negative units ordered from regional centre", "delivery_eta": "14:30", "crossmatch_minutes_after_delivery": 45, "contact": "ext 3106"}
  reasoning: |-
    Nothing ready. Delivery 14:30 plus 45 minutes is 15:15, which is 75 minutes after the planned start. The theatre team needs to hear that now.
  answer: |-
    **No, and they aren't expected in time for 14:00.** He has an anti-Fya antibody, so suitable units are coming from the regional centre. They're due at 14:30 and need another 45 minutes to crossmatch, making it about **15:15**. Please tell the surgeon and anaesthetist now, and ring the blood bank on 3106 if he can't wait.
- kind: clinic
  messages:
    - system: |-
        Sie sind der Portalassistent der Hausarztpraxis Dr. Sommerlatt.
        Medikationsplan von Herrn Ilja Kranich:
        L-Thyroxin 75 µg: morgens, 30 Minuten vor dem Frühstück
        Candesartan 8 mg: morgens
        Calcium/Vitamin D: mittags, mindestens 4 Stunden Abstand zu L-Thyroxin
        Atorvastatin 20 mg: abends
        Letzte Kontrolle am 6. Juni: TSH im Zielbereich, Blutdruck 128/78. Nächste Kontrolle im Dezember.
    - user: |-
        Kann ich das Calcium nicht einfach morgens mit den anderen nehmen? Mittags vergesse ich es immer.
  answer: |-
    Bitte nicht zusammen mit den Morgentabletten. Calcium vermindert die Aufnahme von L-Thyroxin, deshalb sieht Ihr Plan mindestens vier Stunden Abstand vor. Fragen Sie in der Praxis, ob Sie es stattdessen abends nehmen können, wenn ohnehin das Atorvastatin dran ist. Bis dahin hilft vielleicht eine Erinnerung im Handy.
- kind: clinic
  messages:
    - system: |-
        You log patient feedback for the patient relations office of Vireo Medical Center with submit_feedback. Keep the patient's meaning and note what they want done. Patient: Constance Mallory, phone 555-0185.
    - user: |-
        I want to complain. My appointment in the eye clinic on the 7th was for 9:15 and I wasn't seen until 11, and no one told us anything. I had to pay an extra $8 for parking. The technician, Jomo, was lovely, I'll say that. I'd like the parking back and for somebody to ring me.
  answer:
    call: submit_feedback
    arguments:
      category: complaint
      summary: |-
        Constance Mallory reports waiting 1 hour 45 minutes past her 9:15 eye clinic appointment on the 7th, with no updates from staff. She paid an extra $8 for parking as a result. She asks for that to be reimbursed and for a call on 555-0185. She also praised the technician, Jomo.
- kind: clinic
  messages:
    - system: |-
        You help community nurses from Thistledown Home Health review wound records.
        Client: Mr Barnaby Eze, venous ulcer, left lower leg. Compression bandaging twice weekly.
        1 July: 5.0 x 4.0 cm, 40% slough, moderate exudate
        15 July: 4.5 x 3.2 cm, 20% slough, moderate exudate
        29 July: 4.0 x 2.5 cm, no slough, low exudate, no signs of infection
        Pathway: refer to tissue viability if area has reduced by less than 40% at four weeks.
    - user: |-
        Does he need the TV referral?
  answer: |-
    Not on the pathway's four-week rule. Going by length times width, the ulcer has shrunk from 20 cm² to 10 cm², a 50% reduction, and referral is only triggered below 40%. The slough has also cleared, exudate is low and there were no signs of infection on 29 July.
- kind: clinic
  messages:
    - system: |-
        You handle check-in for video visits at Solstice Virtual Care. Patient: Marguerite Anand.
    - user: |-
        I can't find the link for my 2:30.
    - assistant: |-
        I can resend it. Would you like it by text or email?
    - user: |-
        Text
    - call: |-
        resend_visit_link {"patient": "Marguerite Anand", "channel": "sms"}
    - tool: |-
        {"sent": true, "to": "mobile ending 0147", "visit": "today 14:30", "clinician": "Dr. Belmonte", "room_opens_min_before": 15, "app_required": false}
  answer: |-
    I've just texted it to your number ending in 0147. You can join from 2:15 for your visit with Dr. Belmonte, and there's no app to install.
- kind: clinic
  messages:
    - system: |-
        You answer questions about medical records for Ledbury Falls Hospital.
        Release policy: electronic copies to the patient are free and take up to 10 business days. Paper copies cost $0.25 a page after the first 20 pages, plus $6 postage if mailed. Imaging on disc is $10. Photo ID and a signed request are required.
        Open request: Simone Achterberg, 2023 admission, 180 pages, format not yet chosen.
    - user: |-
        How much if you print it all and mail it to me?
  answer: |-
    It would be $46. The first 20 pages are free, the other 160 come to $40, and postage is $6. If an electronic copy would do, that's free and takes up to ten business days.
- kind: clinic
  messages:
    - system: |-
        You are the public chat assistant for Gannet Point Clinic. You have no access to charts, results or schedules here; patients must sign in to the portal for those.
    - user: |-
        Hi it's Roy Tiller, I had a PSA done last week. Can you just tell me if it was normal? Nobody's called so I'm guessing it's fine.
  reasoning: |-
    I can't see anything here. Saying "no news is good news" would soothe him, but I have no basis for it. Point him to the portal or the office.
  answer: |-
    I can't see results from this chat, Roy, so I don't know what it showed. It's worth checking rather than assuming, since calls do sometimes get missed. Try signing in to the patient portal, and if it isn't there, phone the clinic and ask.
- kind: clinic
  messages:
    - system: |-
        Emergency department family updates, Rookwood Hospital. The patient, Edith Carmody, has consented to updates being shared with her daughter Fran.
        Tracker: arrived 18:10 after a fall at home. Seen by Dr Vasquez 18:55. Pain relief given 19:05. Hip X-ray taken 19:40, report awaited. Bloods sent. Nothing to eat or drink until the X-ray has been reviewed. Cubicle 11, one visitor allowed. No decision on admission yet.
    - user: |-
        This is Fran. Has Mum broken it? Should I bring her a sandwich?
  answer: |-
    We don't know yet, Fran. Her hip was X-rayed at 7:40 and the report hasn't come back. She's seen Dr Vasquez and has had pain relief. Please hold off on the sandwich, as she mustn't eat or drink until the X-ray is reviewed. You're welcome to sit with her in cubicle 11.
