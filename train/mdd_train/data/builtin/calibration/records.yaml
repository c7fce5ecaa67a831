# Model-written. Every case is fictional.
- id: invoice-plumber
  messages:
    - system: "You help a small landlord with paperwork."
    - user: |-
        Invoice 2291 from Aldous Plumbing to Greta Moen
        Work at 14 Fenn Road, carried out on 8 October
        Labour: 3 hours at $90, $270
        Replacement water heater: $640
        Valves and fittings: $50
        Call-out charge: waived
        Removal of old heater: free
        Total including tax: $960
        Deposit received: $300
        Balance due: $660 by 7 November
        The heater has a six-year warranty and our labour is guaranteed for one year. We accept transfers and cheques, but not cards.

        What's this bill for?
  replies:
    - "It covers fitting a new [[water heater|dishwasher]] at Fenn Road in October. The job took three hours and came to $960. After your deposit, you still owe [[$660|$860]], due on 7 November."
    - "You [[were not|were]] charged for the call-out."
    - "The heater is guaranteed for [[longer|less time]] than the labour."
- id: earnings-retailer-call
  messages:
    - user: |-
        From the Larkfield Stores third-quarter call.
        Dana Ruiz, chief executive: Sales fell 6% to $412 million, and I won't pretend that is good enough. Online grew 9%, but our shops were down in every region. We will close 30 of them by spring.
        Tom Beck, finance chief: We made a net loss of $18 million, against a $7 million profit a year ago. The board has suspended the dividend. We remain within all our debt covenants and have no plans to issue shares.

        Key points?
  replies:
    - "Larkfield swung to an $18 million [[loss|profit]] in the quarter. Overall sales dropped 6%, even though online trade grew. The company is shutting [[30|80]] shops and has put its dividend on hold."
    - "Store sales declined in [[all|only some]] of the regions."
    - "News of the closures came from [[Dana Ruiz|Tom Beck]]."
- id: radiology-knee-mri
  messages:
    - system: "You work with a sports physiotherapy practice."
    - user: "Get Callum's MRI report."
    - call: 'imaging_report {"patient": "Callum Reith"}'
    - tool: |-
        Examination: MRI left knee, 22 November
        History: twisted while skiing nine days ago
        Anterior cruciate ligament: complete tear
        Posterior cruciate ligament: intact
        Medial collateral ligament: mild sprain
        Lateral collateral ligament: intact
        Menisci: both intact, no tear
        Bone: bruising of the outer femoral condyle, no fracture
        Cartilage: preserved throughout
        Fluid: large joint effusion
        Recommendation: orthopaedic referral. He should avoid pivoting sports until reviewed, but may bear weight as comfort allows.
  replies:
    - "Callum has completely torn the [[anterior|posterior]] cruciate ligament in his left knee. There is also a mild sprain and some bone bruising. [[Neither meniscus is|Both menisci are]] torn, and he should see an orthopaedic surgeon."
    - "The scan found a [[large|small]] amount of fluid in the joint."
    - "He [[is|is not]] allowed to put weight on the leg."
- id: study-insomnia-null-result
  messages:
    - system: "Answer from the retrieved abstract."
    - user: "Did the magnesium sleep trial work?"
    - call: 'fetch_abstract {"id": "SLP-2207"}'
    - tool: |-
        We assigned 210 adults with chronic insomnia to magnesium 300 mg or a matching placebo at bedtime for eight weeks. Time to fall asleep dropped by 11 minutes with magnesium and by 10 minutes with placebo (p=0.81). Total sleep time and daytime alertness also showed no significant difference. Loose stools were reported by 24 people on magnesium and 7 on placebo. Neither participants nor assessors knew the allocation. We do not recommend magnesium for routine treatment of insomnia.
  replies:
    - "Magnesium [[did not beat|clearly beat]] placebo at helping people fall asleep. The trial followed 210 adults, who took their capsules at bedtime. Loose stools were about three times as frequent with [[the supplement|the placebo]]."
    - "Treatment lasted about [[two|six]] months."
    - "Participants [[were unaware|were aware]] of which treatment they had been given."
- id: study-hip-outcomes
  messages:
    - system: "You explain clinical research in plain English."
    - user: |-
        Results at one year after hip fracture surgery. Patients were randomised to start walking on day one (early, 150 patients) or day four (standard, 150 patients).

        outcome,early,standard
        walking unaided,102,81
        pneumonia,7,18
        falls on the ward,15,6
        second operation,5,5
        median days in hospital,8,12

        The difference in ward falls was statistically significant. Mortality did not differ between groups. The trial ran at three hospitals and was paid for by a national charity, with no industry money.

        What does this show?
  replies:
    - "Getting up early shortened the typical stay by [[four|seven]] days. It also came with [[more|fewer]] falls on the ward than standard care. Death rates were similar, and a larger share of the early group could walk unaided after a year."
    - "The two groups needed [[the same number|different numbers]] of repeat operations."
    - "Funding came from [[a charity|an implant manufacturer]]."
- id: chart-insulin-plan
  messages:
    - system: "You are a diabetes clinic assistant."
    - user: |-
        Insulin plan for Priya Nair, revised 14 August. Glargine is reduced from 24 units to 20 units at bedtime after three overnight lows last week. Lispro stays at 6 units before each meal. Skip the lispro if a meal is skipped, but never omit the glargine. Metformin continues at 1 g twice daily. Gliclazide is discontinued from today. Check glucose before driving, and do not drive if it is below 5 mmol/L. The diabetes nurse will telephone on 21 August.

        What has changed?
  replies:
    - "Priya's bedtime insulin has been [[cut|raised]] by four units. Her mealtime doses are the same as before. She is to stop taking [[gliclazide|metformin]], and the nurse will ring in a week to check on her."
    - "She takes [[6|16]] units of lispro ahead of each meal."
    - "With a reading of 4 mmol/L she [[must not|may]] drive."
- id: insurance-home-policy
  messages:
    - system: "You answer questions about policy documents."
    - user: |-
        Home policy schedule
        Buildings limit: $400,000
        Contents limit: $60,000
        Single item limit: $2,000 unless listed separately
        Listed items: none
        Deductible: $500 per claim
        Covered: fire, theft, storm, burst pipes
        Excluded: flood, earthquake, wear and tear, damage by pets
        Temporary housing: paid for up to 12 months after a covered loss
        Cover is suspended if the home stands empty for more than 60 days in a row.
        Renewal date: 1 November

        What am I covered for?
  replies:
    - "You are insured against fire, theft, storms and burst pipes. Flood damage [[is not|is]] covered. You pay the first [[$500|$1,500]] of each claim. Contents are protected up to $60,000 in all."
    - "After a fire, the insurer [[would|would not]] pay for somewhere to stay."
    - "The policy comes up for renewal in [[November|March]]."
- id: study-migraine-side-effects
  messages:
    - user: |-
        Adverse events over 12 weeks, migraine prevention study

        | Event | Velotran (n=120) | Placebo (n=120) |
        |---|---|---|
        | Dizziness | 19 | 6 |
        | Dry mouth | 14 | 5 |
        | Headache | 8 | 21 |
        | Rash | 3 | 0 |
        | Seizure | 0 | 0 |

        One participant on Velotran was admitted to hospital after fainting. There were no admissions in the placebo group and no deaths in either group.

        Summarise the safety results.
  replies:
    - "Dizziness and dry mouth were [[more|less]] common with Velotran than with placebo. Headache affected 8 people on the drug and 21 on placebo. Nobody died, though one person taking [[Velotran|placebo]] ended up in hospital after a faint."
    - "[[None|Some]] of the participants had a seizure during the study."
    - "Rash was seen in [[three|nine]] of the people given the active drug."
- id: study-radiotherapy-arms
  messages:
    - system: "You support an oncology trials office."
    - user: |-
        INTERVENTION 1: Short course. 26 Gy in five sessions over one week. No chemotherapy. Surgery follows within ten days.
        INTERVENTION 2: Long course. 50 Gy in twenty-five sessions over five weeks, with capecitabine tablets on each treatment day. Surgery follows after an eight-week rest.
        All patients have an MRI scan before starting. Allocation is by computer, and patients may not pick their group. Dr Amsel plans the radiotherapy and Ms Okoro performs the operations.

        How do the two arms differ?
  replies:
    - "The short course delivers 26 Gy in a single week, and the long one 50 Gy across five. Chemotherapy tablets are part of the [[long|short]] course alone. Patients in the long arm then wait [[eight weeks|eight days]] for their operation."
    - "[[Every patient|Only one group]] goes on to have surgery."
    - "The operations are done by [[Ms Okoro|Dr Amsel]]."
- id: insurance-life-beneficiaries
  messages:
    - system: "You assist an insurance broker."
    - user: "Remind me how the Castellan policy is set up."
    - call: 'get_policy {"holder": "Castellan"}'
    - tool: |-
        {"type": "term life", "insured": "Hugo Castellan", "sum_insured": "$500,000",
         "start_year": 2018, "end_year": 2038, "premium": "$62 per month, level for the whole term",
         "beneficiaries": [{"name": "Ines", "relation": "wife", "share": "70%"}, {"name": "Paulo", "relation": "brother", "share": "30%"}],
         "cash_value": "none", "critical_illness_cover": "not included",
         "smoker": "yes, declared at application",
         "payments": "all up to date, none ever missed",
         "conversion": "may be converted to whole life before age 60 without a medical exam"}
  replies:
    - "Hugo has $500,000 of term cover running until [[2038|2048]]. It costs $62 a month and builds no cash value. The larger share of any payout goes to [[his wife, Ines|his brother, Paulo]]."
    - "He applied as a [[smoker|non-smoker]]."
    - "He has [[never|sometimes]] missed a premium."
- id: insurance-dental-plan
  messages:
    - user: |-
        Under the BrightBite plan, check-ups and cleanings are free twice a year from your first day. Fillings are reimbursed at 80% after a three-month wait. Crowns are reimbursed at 50% after a twelve-month wait. We never pay for whitening or other cosmetic work. Braces are covered for children under 18 only. The most we pay in a year is $1,500 per person. You may see any licensed dentist, and no referral is needed. Claims must reach us within 90 days of treatment.

        Give me an overview.
  replies:
    - "Routine check-ups are free [[straight away|after six months]]. The plan pays a [[bigger|smaller]] share for fillings than for crowns, and both have waiting periods. Benefits stop at $1,500 a year for each person."
    - "A 30-year-old [[cannot|can]] claim for braces."
    - "You have 90 [[days|weeks]] after treatment to send in a claim."
- id: chart-child-discharge-meds
  messages:
    - user: "What medicines is Theo going home with?"
    - call: 'get_prescriptions {"patient": "Theo Brandt"}'
    - tool: |-
        | Medicine | Dose | When | For how long |
        |---|---|---|---|
        | Cefalexin liquid | 5 mL | three times a day | 7 days |
        | Ibuprofen liquid | 7.5 mL | every 8 hours if in pain, with food | up to 3 days |
        | Mupirocin ointment | thin layer | twice a day | 5 days |

        Keep the cefalexin in the fridge. Finish the whole course even if the skin looks better. No swimming until the wound has closed.
  replies:
    - "Theo has an antibiotic liquid, a painkiller and an ointment. Give [[5 mL|15 mL]] of cefalexin three times daily for a week. The ibuprofen is only for pain and should be taken [[with food|on an empty stomach]]."
    - "You [[should not|should]] stop the antibiotic as soon as his skin improves."
    - "The ointment course is [[shorter|longer]] than the cefalexin course."
- id: audit-warehouse-stock
  messages:
    - user: "What came out of the stock audit?"
    - call: 'read_report {"name": "year-end stock count"}'
    - tool: |-
        | Site | Book value | Counted value | Rating |
        |---|---|---|---|
        | Leeds | 820,000 | 818,000 | satisfactory |
        | Derby | 640,000 | 571,000 | unsatisfactory |
        | Swindon | 455,000 | 455,000 | satisfactory |

        The missing Derby stock is mostly laptops. Cameras at that site had been broken since July. The shortfall has not been explained and the police have been informed. A recount is set for 20 January.
  replies:
    - "Two of the three warehouses passed, but [[Derby|Leeds]] did not. Stock worth [[69,000|29,000]] is missing there, mainly laptops. Nobody has accounted for the gap, and a recount will take place in January."
    - "The matter [[has|has not]] been reported to the police."
    - "The cameras at Derby were [[out of order|working]] in the autumn."
- id: loan-student-hardship
  messages:
    - system: "Keep answers friendly and short."
    - user: |-
        Dear Ms Whitlock, we have approved your request to pause repayments on your student loan. The pause starts on 1 February and lasts six months. Interest will continue to build at 5% a year and will be added to your balance, currently $22,400. The pause will not be reported as missed payments and will not harm your credit file. When payments resume on 1 August they will rise from $210 to $228 a month. You may apply for one further pause during the life of the loan.

        What does this letter mean?
  replies:
    - "Your request for a six-month break has been [[granted|refused]]. Interest [[keeps|stops]] accruing while payments are paused. From August you will pay $228 a month, a little more than you do now."
    - "Your credit record [[won't|will]] suffer because of the break."
    - "You can ask for [[one more pause|three more pauses]] later on."
- id: audit-charity-expenses
  messages:
    - system: "You brief a board of trustees."
    - user: |-
        We tested 60 expense claims at Riverbank Trust. Fourteen had no receipt, up from five last year. The operations director, Neil Garrow, approved three of his own claims, in breach of policy; this was spotted and reported by the treasurer, Sara Imani. We found no evidence of fraud. Bank reconciliations were completed on time in all twelve months. Restricted donations were spent as donors intended. Our opinion on the accounts is unqualified. Management has agreed to introduce a second approver by 30 April.

        Summarise the findings.
  replies:
    - "The accounts received a clean opinion, and the auditors saw [[no|clear]] evidence of fraud. Missing receipts have become [[more|less]] common since last year. One director signed off his own claims, so a second approver is being added."
    - "The person who approved their own expenses was [[Neil Garrow|Sara Imani]]."
    - "The new control is due by the end of [[April|August]]."
- id: invoice-overdue-ledger
  messages:
    - system: "You are an accounts receivable agent."
    - user: "Who still owes us money?"
    - call: 'list_invoices {"issued": "last quarter"}'
    - tool: |-
        invoice,customer,amount,status,days overdue
        1041,Pell Dental,2400,paid,0
        1042,Orchid Hotels,9800,unpaid,47
        1043,Juniper School,1500,paid,0
        1044,Marsh Joinery,3100,unpaid,12

        Notes: Orchid Hotels disputes its invoice, saying that 20 of the 200 chairs arrived damaged. Two reminders have been sent and its account is frozen for new orders. Marsh Joinery has raised no complaint and has promised to pay on Friday. No late interest has been added to either invoice. Nothing has been passed to a collection agency. All amounts are in dollars.
  replies:
    - "Two customers owe a combined $12,900. The larger and older debt belongs to [[Orchid Hotels|Marsh Joinery]]. The hotel group says some chairs came damaged, while the joinery has promised payment on [[Friday|Monday]]."
    - "Orchid Hotels [[cannot|can]] place new orders at the moment."
    - "[[Half|None]] of last quarter's invoices have been paid."
- id: earnings-airline-qa
  messages:
    - user: |-
        Analyst: Can you update us on fuel and the fleet?
        CFO, Corvid Air: Fuel cost us 22% more than last year, and we have hedged only 40% of next year's needs. Of the twelve jets due this year, five have arrived; the others slip to 2027 because of engine shortages.
        Analyst: And demand?
        CFO: Holiday bookings are at a record. Business travel is still weak. Planes flew 88% full, up from 84%. We signed the pilots' pay deal in June, but cabin crew talks have not concluded.

        Sum up the exchange.
  replies:
    - "Corvid's fuel bill is up by more than a fifth. [[Seven|Two]] of this year's new jets are delayed by a lack of engines. Demand is strongest among [[holidaymakers|business travellers]], and flights are fuller than before."
    - "The airline [[has not|has]] reached a deal with its cabin crew."
    - "[[Less|More]] than half of next year's fuel is hedged."
- id: audit-payroll-controls
  messages:
    - user: |-
        Internal audit follow-up: payroll
        Finding 1 (high risk): four former employees were still paid after leaving, $31,000 in total. Status: fixed, all money recovered.
        Finding 2 (medium risk): overtime was paid without a manager's signature. Status: fixed in May.
        Finding 3 (low risk): the procedures manual was out of date. Status: fixed in June.
        New findings this visit: none.
        Overall rating: raised from weak to good.
        Next review: in two years, instead of the usual one.

        Where do things stand?
  replies:
    - "[[All|None]] of the three payroll problems have been put right. The worst involved paying four people who had already left, and that money [[has been|has not been]] recovered. The next review is two years away."
    - "Payroll's overall rating was [[upgraded|downgraded]]."
    - "The overtime issue was corrected [[before|after]] the manual was updated."
- id: loan-car-finance
  messages:
    - user: |-
        Vehicle loan agreement. Amount borrowed: $18,000. Term: 60 months. Interest: 7.9% a year, fixed for the whole term. Monthly payment: $364, due on the 5th. A late fee of $25 applies after a ten-day grace period. The borrower may repay early at any time without penalty. The loan is secured on the car, which the lender may repossess after three missed payments. Comprehensive insurance must be kept in force. There is no balloon payment at the end.

        What am I signing up for?
  replies:
    - "You are borrowing $18,000 over [[five|three]] years. The rate is 7.9% and is [[fixed|variable]]. Payments are $364 a month, and missing three of them could cost you the car."
    - "There is [[no|a]] penalty for paying the loan off early."
    - "The lender [[requires|does not require]] you to carry comprehensive insurance."
