# Fictional support dialogues, model-written and model-labelled.
- id: family-01
  problem: parenting
  situation: "I screamed at my four-year-old this morning and he looked scared of me. I can't stop seeing his face."
  writer: plain
  arc: improves
  turns:
    - seeker: "I screamed at my son this morning. Like really screamed. He's 4. I'm at work now and I feel sick."
      supporter: "What a rotten thing to have with you all day at work. What happened this morning?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "He wouldn't put his shoes on and then he dumped his cereal in my bag. I've already been written up for being late. I lost it and he covered his ears and backed into the wall."
      supporter: "You were frightened for your job, and then you saw him frightened of you. That second part seems to be what's making you feel so sick."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 5
    - seeker: "Yes. He didn't talk the whole way to daycare."
      supporter: "Kids that age can be really challenging, and most parents yell sometimes."
      strategy: Affirmation and Reassurance
      extes: Normalize Experiences
      rating: 3
    - seeker: "I guess. But my mom was a screamer and I swore I wouldn't be. I know exactly how he felt."
      supporter: "So you saw it from his side of the room too. When your mom screamed, what used to happen afterward?"
      strategy: Question
      extes: Clarification
      rating: 5
    - seeker: "Nothing. She acted like it never happened. I don't want to do that but I don't know what you say to a 4 year old. What do I do at pickup?"
      supporter: "Once you're somewhere quiet, get down to his level and keep it short: 'I yelled this morning and it was scary. I'm sorry. It wasn't your fault that I yelled.' The cereal can wait for a different talk."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "What if he just ignores me?"
      supporter: "He might, or he might ask for a snack. Four-year-olds often take things in without showing it, and bring them up later at bedtime or while they're playing."
      strategy: Information
      extes: Share Information
      rating: 4
    - seeker: "He does say everything at bedtime. Ok. I still feel like a bad mom but less like throwing up."
      supporter: "This morning went wrong, and you've spent the hours since working out how to put it right. He's going to get the apology you never got."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "That made me tear up. My break is over, thank you."
      supporter: "You're welcome. I hope pickup goes gently for you both."
      strategy: Others
      extes: Others
      rating: 4

- id: family-02
  problem: parenting
  situation: "My daughter is seven weeks old and I don't feel anything for her yet. I haven't told anyone."
  writer: terse
  arc: stalls
  turns:
    - seeker: "hey"
      supporter: "Hey. What's on your mind?"
      strategy: Others
      extes: Others
      rating: 3
    - seeker: "baby is 7 weeks. i feel nothing"
      supporter: "That's a hard thing to type. Is it nothing toward the baby, or has everything gone flat?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "everything kinda. what kind of dad says that"
      supporter: "More of them than you'd think, though few say it out loud. For plenty of dads the bond takes months, and it often grows out of the ordinary feeding and changing."
      strategy: Affirmation and Reassurance
      extes: Normalize Experiences
      rating: 4
    - seeker: "i do all that. like a shift"
      supporter: "You keep turning up and doing the work, and the feeling you were expecting hasn't come."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "yep. can guys get the postpartum thing"
      supporter: "Yes, roughly one in ten new fathers gets depressed, and it's treatable. I can't tell whether that's what this is, but everything going flat is a good reason to see a doctor."
      strategy: Information
      extes: Share Information
      rating: 4
    - seeker: "no time. wife has it worse anyway"
      supporter: "You could try telling her a little of how you've been feeling."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 3
    - seeker: "nah. not putting that on her"
      supporter: "Okay. You're trying to look after her, and I can see why. Her having a rough time doesn't make yours too small to get help for, whenever you're ready."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 4

- id: family-03
  problem: parenting
  situation: "My thirteen-year-old has barely been to school since October. The school blames me and I am running out of goodwill at work."
  writer: rambling
  arc: relapses
  turns:
    - seeker: "Sorry this will be long. My daughter is 13 and she's been in school nine days since October, every morning I go in at seven and she's already awake and grey in the face and says her stomach hurts, and I've tried nice and I've tried taking the phone and I've tried sitting in the school car park for an hour with the engine running, and now I've had a letter about attendance as if I hadn't noticed."
      supporter: "Months of those mornings, and then a letter that reads as if you haven't been trying. You must feel worn right through, and insulted on top."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "Insulted is the word, it had a little pie chart on it. And my own mother says I'm soft and in her day you'd have been dragged there in your nightie, well I did try dragging her once, in November, I'm not proud of it, and she held on to the banister and was sick on the stairs. You can't put that on can you. She used to love school, she was a library monitor."
      supporter: "You saw real distress on those stairs and you stopped, which I wouldn't call soft. Has she ever said which part of school she dreads?"
      strategy: Question
      extes: Clarification
      rating: 5
    - seeker: "Only bits, and only in the car when I'm not looking at her. It's the corridors mostly, the noise and the shoving, and lunch because her one friend moved to Leeds in the summer and she'd been eating in the toilets which I only found out at Christmas. The actual lessons she doesn't mind, she does the maths sheets at home without being asked, what truant does that."
      supporter: "Keeping a consistent bedtime and morning routine can help children who are anxious about school."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 2
    - seeker: "We have a routine, we have a laminated routine, it's on the fridge. I don't mean to snap but everybody says that. What I need to know is I've got a meeting with the head of year on Thursday and I always go to pieces in those little rooms and agree to everything, so what do I actually ask them for, is there anything they can even do?"
      supporter: "Sorry, you're well past routines. I'd ask for exactly what she's told you she needs: leaving lessons a few minutes early to miss the corridors, and somewhere quiet for lunch with one adult she likes. Take it in on paper so you can hand it over if your voice goes."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 5
    - seeker: "Oh the library. She could have lunch in the library, the librarian adores her, she sent a book home for her in December. Why has nobody thought of that, why haven't I. And I could ask if she can start with just the maths mornings. I've got an envelope here and I'm writing on the back of it, honestly this is the first time in weeks I've felt like I've got something to say to them."
      supporter: "You did just think of it, and you could because you've been listening all those times in the car. She still likes learning and there's someone in that building who misses her, so you have something real to build on."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 5
    - seeker: "Well I've ruined it. I went up just now all pleased with myself and said how about lunch in the library, and she went white and said you promised you wouldn't make me and pulled the duvet over her head, and now I can hear her crying through the ceiling. She'd had a good evening as well, she'd had a bath. Why could I not leave it alone for one night."
      supporter: "Oh, that's crushing, when you'd gone up with the first hope you'd had in weeks. And now you're underneath listening to her and blaming yourself."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "It's always like this, I get one idea and then I see her face and I know it's never going to happen. And I'm on a warning at the pharmacy for lateness, I didn't tell you that bit, so if this goes on past Easter I don't know how we pay for anything. I keep seeing her at twenty five still in that bedroom with the curtains shut."
      supporter: "Tonight she heard the word school when her guard was down, and she panicked. That tells you how scared she is right now, but very little about Easter, and less still about twenty-five."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 3
    - seeker: "Maybe. I can't feel that at the moment to be honest with you, I just feel like I'm back where I was at seven this morning only more tired. I'll keep the envelope. I'd better go up, I don't know what I'll say, probably nothing, I'll probably just sit on the end of the bed like a lemon until she drops off."
      supporter: "Sitting there saying nothing may be plenty. I'm sorry the evening turned like this, go and be with her."
      strategy: Others
      extes: Others
      rating: 4

- id: family-04
  problem: parenting
  situation: "My autistic son was the only child in his class not invited to a birthday party, and he knows."
  writer: plain
  arc: worsens
  turns:
    - seeker: "My son is 8 and autistic. A boy in his class handed out party invitations today and he was the only one who didn't get one. He checked his bag three times."
      supporter: "Three times. I'm so sorry, that's heartbreaking to watch as his parent."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "He thinks it got lost. He's in his room making the kid a card."
      supporter: "Maybe it really did get lost, or the family had a limit on numbers. It's best not to assume the worst of people."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 1
    - seeker: "There are 22 kids and 21 invitations. This is the third party this year. I'm not assuming anything."
      supporter: "Have you looked into a social skills group? It could help him learn to fit in better with his classmates."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 1
    - seeker: "He's been in one for two years. He works harder at being a friend than any child in that room. Why is it always him that has to be fixed?"
      supporter: "You're right, and I'm sorry. He's the one making a card tonight, and he did nothing to deserve being left out."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 4
    - seeker: "I have to go in there and tell him it's not lost. And then do it again next time, for the rest of his life probably."
      supporter: "Children are very resilient, and experiences like this can make him stronger in the long run."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 1
    - seeker: "I don't want him stronger, I want him to get a piece of cake. I feel worse than when I started. I'm done."
      supporter: "That's a fair thing to want, and I'm sorry I added to a painful evening. I hope you get to talk to someone who knows him and loves him."
      strategy: Others
      extes: Others
      rating: 3

- id: family-05
  problem: parenting
  situation: "My only son wants to leave engineering college to become a cook. I said something harsh and he has stopped calling me."
  writer: rambling
  arc: improves
  turns:
    - seeker: "Good evening. I am not in the habit of discussing family matters like this but my wife is asleep and I am not. Our only son is in second year engineering at Pune, good college, we sold a plot of land for the fees, and twelve days back he informs us he wants to leave and become a chef. I said certain things. Now he is calling his mother daily and when I come in the room she says he had to go."
      supporter: "Good evening. Twelve days is a long time to hear your son's calls end as you walk in. Would you be willing to tell me what you said?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "I said that I did not stand thirty years in a local train so that my son can cut onions for other people. And I said he is a bad investment. That second one I should not have said, it came out in English also, which made it worse somehow. You will think I am one of those fathers from the films. I have never raised my hand to him, I used to oil his hair before exams."
      supporter: "I don't take you for a film villain. You said one cruel thing in a moment of shock, and you're also the father who oiled his hair and is lying awake over it."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 5
    - seeker: "It was shock, yes. See, my own father's mill closed when I was fifteen and I remember my mother going to the neighbour with a steel tumbler to borrow oil. My son has never seen such things, I made sure, so he thinks money is something that is simply there like tap water. People say follow your passion, but those people are always having some uncle with a flat to spare."
      supporter: "You've spent your life keeping that tumbler out of his hands. Under the anger you sound badly frightened that he's walking toward it."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 5
    - seeker: "That is it exactly. I am fifty eight, two years to retirement, after that I cannot catch him if he falls. And I will admit the boy can cook, during lockdown he made a biryani that I still think about, though I told him only that salt was less. But one biryani is not a career, and what will I tell my brothers, their children are all in software."
      supporter: "Hospitality is a large industry these days, and many people build good careers in it."
      strategy: Information
      extes: Share Information
      rating: 3
    - seeker: "Yes, yes, my wife has also been forwarding me such articles, with photographs of fellows in tall caps. It may be so. But frankly the career I can fight about later, at present I only want him to stay on the line when I enter the room. Kindly tell me what I should do. I cannot say I agree with this plan because I do not, and he will know I am lying."
      supporter: "You can take back the sentence without agreeing to the plan. Perhaps send a short message, so he needn't answer on the spot: 'I called you an investment. You are my son, and I am sorry.' Leave college out of it altogether for now."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "In our family fathers do not say sorry, they bring fruit. My father once brought a full crate of mangoes and till today I do not know for what. But I suppose one cannot send mangoes on WhatsApp. My worry is only that if I bend first he will think the whole matter is settled and next week he will be home with his suitcase and a set of knives."
      supporter: "He might hope so, and you can tell him later that you still have questions. At the moment he's making this decision with no word from you at all. An apology gives you a chance of being heard again."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 5
    - seeker: "That is a practical point, I had not seen it from that side. I have typed it now, and I have added that the salt in the biryani was actually correct. I will not send at this hour, he will think somebody has died. Morning, after my walk, and I will show his mother first. I am still very much worried but my chest is somewhat lighter. Thank you for your time."
      supporter: "You're most welcome, and I'm glad the salt made it in. Good night."
      strategy: Others
      extes: Others
      rating: 5

- id: family-06
  problem: parenting
  situation: "It's 3am, my baby has been crying for hours and I'm on my own with him. I feel like I can't do this."
  writer: terse
  arc: improves
  turns:
    - seeker: "baby wont stop crying i cant do this"
      supporter: "Nonstop crying is so hard to bear. How old is your baby?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "9 wks. just me. 3 hrs now"
      supporter: "Three hours alone is so much. Does the baby seem ill at all, like a fever, trouble breathing, not feeding, or a cry that's different from usual?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "no temp. fed. dr said colic. im shaky"
      supporter: "Put the baby down on their back in the empty crib and step out for five minutes. It's a safe thing to do, even with the crying. Get some water and let your breaths out slowly."
      strategy: Providing Suggestions
      extes: Stress Management
      rating: 5
    - seeker: "ok hes down. in the kitchen. feel evil"
      supporter: "You noticed you were at your limit and put him somewhere safe. That's just what baby nurses tell parents to do."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 5
    - seeker: "he hates me"
      supporter: "Of course he doesn't, all babies love their moms."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 2
    - seeker: "u dont know that 😭"
      supporter: "That was too quick, sorry. When you've tried everything and he still screams in your arms, it hurts like being rejected."
      strategy: Reflection of feelings
      extes: Emotional Validation
      rating: 4
    - seeker: "yea. does it ever stop"
      supporter: "Colic usually peaks around six weeks and eases by three or four months, and it happens to well-loved, well-cared-for babies. If he ever seems unwell or the cry changes, call his doctor right away, even at night."
      strategy: Information
      extes: Share Information
      rating: 5
    - seeker: "ok. checked him. just fussing now"
      supporter: "Good, that's a little room to breathe. Who could take a turn with him tomorrow?"
      strategy: Question
      extes: Collaborative Planning
      rating: 4
    - seeker: "my aunt offered. i said im fine"
      supporter: "You could text her now for when she wakes up: 'Not fine after all, can you come so I can sleep?' People who offer are usually glad to be told how."
      strategy: Providing Suggestions
      extes: Promote Self-Care Practices
      rating: 5
    - seeker: "sent. omg i think hes asleep"
      supporter: "Oh, the quiet. You got both of you through a really hard night, and you asked for help too."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 4
    - seeker: "gonna lie down. ty"
      supporter: "You're welcome. Grab whatever sleep you can."
      strategy: Others
      extes: Others
      rating: 4

- id: family-07
  problem: parenting
  situation: "I have helped raise my stepdaughter for six years and she left me out of her graduation. I don't know what I am to her."
  writer: plain
  arc: relapses
  turns:
    - seeker: "Not sure if this counts as a real problem. It's about my stepdaughter."
      supporter: "If it's bothering you, it counts. What's happened with her?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "She got four tickets for her high school graduation. Her dad, her mom, her grandma and her mom's boyfriend. She's lived with us most of the week for six years."
      supporter: "Six years of everyday life with her, and the fourth seat went to someone else. That would really sting."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "He's been around for ten months. I did the braces appointments. I taught her to drive."
      supporter: "What does your husband think about it?"
      strategy: Question
      extes: Clarification
      rating: 3
    - seeker: "He says don't make it a thing. So I said no problem and went and cried in the garage. I don't feel like I'm allowed to be upset since I'm not her real mom."
      supporter: "You're allowed. You've done a parent's work and grown a parent's feelings, and those don't switch off because of your title."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 5
    - seeker: "Thank you. I thought we were close. When she got dumped in March it was my door she knocked on. Her mom is the type who stops speaking to you if you cross her."
      supporter: "I can't know her reasons, but kids caught between two homes sometimes disappoint the person they're surest won't leave. The knock in March tells you something about your place too."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 5
    - seeker: "I hadn't thought of that. She did look miserable when she told me. That actually helps a lot. Maybe I'll take her to breakfast that morning, just us."
      supporter: "That's a generous idea from someone who's hurting. It gives you a piece of the day without asking her to choose."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 5
    - seeker: "I just went on the school site to check the start time and the senior thank you pages are up. She thanked her parents, her coach and the dog. I'm not in it."
      supporter: "Oh no. You'd only just found a way to bear the tickets, and this one feels like it came straight from her."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "There was no limit on names. I feel so stupid for the breakfast thing."
      supporter: "It's possible she was including you when she wrote 'parents'."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 2
    - seeker: "It says Mom and Dad. Please don't. I think I've just been the driver this whole time."
      supporter: "I'm sorry, I reached for an excuse when you were hurt. There was nothing stupid about loving her, and it's painful to look for yourself on that page and not be there."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 4
    - seeker: "She'll be home in an hour and I have to act normal. I don't think I can."
      supporter: "It's fine to say you're worn out and have the evening to yourself. When you can face it, tell your husband about the garage, because he may still believe your 'no problem'."
      strategy: Providing Suggestions
      extes: Promote Self-Care Practices
      rating: 4

- id: family-08
  problem: caregiving
  situation: "My husband has dementia and I have booked him two weeks of respite care. I once promised I would never put him in a home."
  writer: rambling
  arc: improves
  turns:
    - seeker: "I'm 76 and slow at typing so bear with me. My husband has had dementia five years and our daughter has talked me into two weeks respite for him starting Monday, it's a nice enough place in Ballarat with chooks in the garden, and I've been sewing name tags in his singlets all afternoon like he's off to scout camp and I've had to stop because I can't see the needle for crying."
      supporter: "Take all the time you need. Sewing his name into his clothes has made Monday very real, and it's breaking your heart a bit."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "I promised him, that's the thing. When he was first told, we were sitting in the car outside the specialist's and he said don't you ever put me in one of those places and I said I never would. Fifty three years and I've not broken my word to him on anything bigger than a haircut. And he won't even remember I said it, which you would think would make it easier and it doesn't."
      supporter: "So you're the only one left holding that promise. What have the days and nights been like lately, for your daughter to press for this?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Well he's up three and four times a night wanting to go and open the shop, we sold the shop in 2004, and I have to shower him now and he doesn't care for it. And last month I left the gas on, me, not him, I was that tired. My daughter smelt it when she came in. I've lost a fair bit of weight too but I had it to lose."
      supporter: "Carers often neglect their own health, so it's important to make sure you're eating and resting."
      strategy: Providing Suggestions
      extes: Promote Self-Care Practices
      rating: 3
    - seeker: "Yes dear, that's what the pamphlet says, I've a drawer full of them. I know I need the rest, I'm not silly. It's the walking out to the car afterwards and leaving him there that I can't picture. Have you ever had to do anything like that yourself? I don't mean to pry, only everyone who tells me it's for the best is about forty and has never had to."
      supporter: "I have. Before I volunteered here I looked after my mum, and the first time I left her for respite I sat in the car park for an hour feeling like a traitor. I still felt it the next day, but I slept, and I was kinder to her when she came home."
      strategy: Self-disclosure
      extes: Normalize Experiences
      rating: 5
    - seeker: "Traitor, yes, that's it. And I haven't been kind lately if I'm truthful, I called him a stupid old man on Tuesday over a slipper. He'd be horrified at the state of me, he was always the one making me sit down, he used to take the tea towel out of my hand. I think what he meant in the car was his own father, who was put somewhere dreadful and nobody went to see him."
      supporter: "Then perhaps what he was asking was never to be left and forgotten like his dad. You've kept that every day for five years, and a fortnight's sleep is part of how you go on keeping it."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "I'll have to think about that but I believe you might be right. He'd never have wanted me blowing up the kitchen. Is there anything I can do to make it easier on him? They've given me a form but it's all tablets and next of kin, there's nowhere to put that he won't drink tea out of a mug or what to say to him about the shop."
      supporter: "Write the staff a page of your own, with the teacup, the shop, and the exact words that settle him at night. Send a familiar blanket or photo along too. He may be muddled for the first few days, so ask who you can ring to hear how he's going."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 5
    - seeker: "I tell him it's a public holiday, that's what works, he's had about four hundred public holidays this year. I'll put that at the top. I'll still howl on Monday I expect but my daughter is driving so it won't matter. I think I'll finish these singlets while the light's good and then start on my page. Thank you for being so patient with an old woman."
      supporter: "It was a pleasure to hear about him. I'm glad your daughter will be beside you on Monday."
      strategy: Others
      extes: Others
      rating: 5

- id: family-09
  problem: caregiving
  situation: "I'm 19 and look after my mum, who has MS. My friends have all gone to university and I turned my place down."
  writer: terse
  arc: stalls
  turns:
    - seeker: "all my mates left for uni. im here"
      supporter: "It's rough being the one who stays. What's keeping you at home?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "mum has ms. im her carer"
      supporter: "How long have you been doing that?"
      strategy: Question
      extes: Clarification
      rating: 3
    - seeker: "since 12. had a place. turned it down"
      supporter: "Seven years of looking after her, and you still earned a place. Then you had to be the one to say no to it."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "told her i didnt get in"
      supporter: "You spared her the guilt, and it's left you with nobody at home who knows what you gave up. That's lonely."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "yeah well"
      supporter: "Have you thought about an online degree? Lots of universities offer flexible courses now."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 2
    - seeker: "wasnt about the degree. wanted to leave"
      supporter: "I missed that. You wanted a door of your own and days that belonged to you, and you can want those and love her too."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 4
    - seeker: "doesnt change anything tho"
      supporter: "No, it doesn't. Does anyone else ever help with her care?"
      strategy: Question
      extes: Clarification
      rating: 3
    - seeker: "council came once. she said we manage"
      supporter: "You can ask the council for a carer's assessment of your own, which looks at your life, including study. Local carers' centres often help people your age with asking."
      strategy: Information
      extes: Share Information
      rating: 4
    - seeker: "maybe. cba with forms rn. shes calling"
      supporter: "Fair enough, it'll keep. I'm glad you told someone you got in."
      strategy: Others
      extes: Others
      rating: 4

- id: family-10
  problem: caregiving
  situation: "The hospital wants to send my father home to me on Friday. He can't stand on his own and I work full time."
  writer: plain
  arc: worsens
  turns:
    - seeker: "The hospital just called. They want to discharge my dad Friday to my apartment. He can't stand up by himself. I drive a city bus, I'm gone ten hours a day."
      supporter: "That's an alarming call to get, with so few days' notice. Did they ask whether you could care for him, or just assume it?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "He told them his son would handle it. I'm on the second floor with no elevator. He weighs more than I do."
      supporter: "So they've made a plan on his word, and nobody has counted the stairs or the ten hours he'd be alone."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "Right. What am I supposed to do?"
      supporter: "Ask for the discharge planner or social worker today and tell them plainly that you think the plan is unsafe: stairs, can't stand, alone all day. Ask whether he's been assessed for a rehab stay."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "Just tried. Voicemail. Then I called his room and the nurse said rehab was offered yesterday and he turned it down. He never told me that."
      supporter: "What a blow. There was another way, and he said no to it and volunteered you without a word."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "She put him on and he was crying. I've never heard him cry. He said people go in those places and don't come out. He said please."
      supporter: "I'm so sorry. You called ready to be angry and got your dad terrified and begging, and that would shake anyone."
      strategy: Reflection of feelings
      extes: Emotional Validation
      rating: 4
    - seeker: "I said okay Pop. I don't know why I said it. Now it's worse than before because I agreed."
      supporter: "You said it because your father was crying. You can still go back to him and the social worker and say you've looked at the stairs and can't keep him safe."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 4
    - seeker: "I can't do that to him. So either I lose my job or he falls on my floor. My stomach is in knots and I'm on at 2."
      supporter: "Try a few slow breaths before your shift, letting each one out for longer than you take it in."
      strategy: Providing Suggestions
      extes: Stress Management
      rating: 3
    - seeker: "Breathing isn't going to get him up the stairs. I really don't see any way this ends okay."
      supporter: "No, it won't, and you've been handed far too much for one morning. If you do just one more thing, tell his nurse about the stairs and your hours, so the staff can take this up with him too. And if you're too rattled to drive, please tell dispatch."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 4

- id: family-11
  problem: caregiving
  situation: "My wife had a stroke last year and lost most of her speech. I care for her, and I am ashamed of how lonely I am."
  writer: plain
  arc: improves
  turns:
    - seeker: "Hello. I hope I am not taking the place of someone who needs this more."
      supporter: "Hello, you aren't taking anyone's place. You're very welcome here."
      strategy: Others
      extes: Others
      rating: 4
    - seeker: "Thank you. My wife had a stroke 14 months ago. I look after her at home. We manage quite well, so I don't know why I feel so low."
      supporter: "A person can manage well and still be hurting. Is there a time of day when it's heaviest?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Dinner. She has aphasia and can say about twenty words. We used to sit at the table for two hours talking. Now I hear the forks."
      supporter: "You miss her terribly, even with her right across the table."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 5
    - seeker: "Yes. But it is selfish. She is the one it happened to, and I am lucky she lived."
      supporter: "Those two hours were yours as well, so you lost something too. Many husbands and wives feel grateful and bereft at once after a stroke, and I see nothing selfish in it."
      strategy: Affirmation and Reassurance
      extes: Normalize Experiences
      rating: 5
    - seeker: "That is kind of you. I have not said it to anybody."
      supporter: "There are support groups for stroke caregivers that you might find useful."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 3
    - seeker: "Yes, I was given a leaflet, thank you. I am not really a group person."
      supporter: "Then let's stay with the two of you. What did you use to talk about for two hours?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Mostly the neighbours, I am afraid. She had strong opinions. I stopped telling her the news because it seemed cruel when she can't reply. May I ask, would she still have the opinions?"
      supporter: "Very likely. Aphasia affects language and doesn't in itself take away intelligence. It can make following speech harder too, so her speech therapist is the best judge of how much gets through."
      strategy: Information
      extes: Share Information
      rating: 5
    - seeker: "The therapist says she understands most things. She did roll her eyes last week when next door's new car arrived."
      supporter: "So she saw the car, had a view on it, and made sure you knew. That seems very like the woman you've been describing."
      strategy: Restatement or Paraphrasing
      extes: Offer Hope
      rating: 5
    - seeker: "It does, rather. How should I go about it? I don't want to tire her."
      supporter: "Try one piece of gossip at dinner, in short sentences with the television off. Ask something she can answer with a thumb or a face, then wait longer than feels natural. You could ask her therapist to coach the two of you together."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 5
    - seeker: "I can do that. It won't be the same, though."
      supporter: "No, it won't. You can enjoy an eye roll and still be sad about all the sentences that used to come with it."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 5
    - seeker: "Yes. I think I might tell our son some of this. He always asks how she is and then how I am, and I only answer the first."
      supporter: "He keeps asking, so he probably wants to know. You put it very clearly to me, and 'I hear the forks' would tell him a great deal."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 4
    - seeker: "I will try on Sunday. I must start the potatoes now. Thank you very much for your trouble."
      supporter: "It was no trouble. I hope the neighbours have done something worth reporting."
      strategy: Others
      extes: Others
      rating: 5

- id: family-12
  problem: caregiving
  situation: "I have looked after my father-in-law for three years with no help, and I am sick of being told to take care of myself."
  writer: terse
  arc: worsens
  turns:
    - seeker: "changed father in laws sheets 3x today"
      supporter: "Three times in a day is exhausting. Is it all falling on you?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "3 yrs. and dont say self care"
      supporter: "I understand, but you can't pour from an empty cup. Even a bath or a short walk could help you recharge."
      strategy: Providing Suggestions
      extes: Promote Self-Care Practices
      rating: 1
    - seeker: "wow. literally just said"
      supporter: "Sorry about that. What you're doing is a real gift, and one day you'll treasure this time with him."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 1
    - seeker: "he calls me the maid"
      supporter: "So you're feeling a little underappreciated."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 2
    - seeker: "a LITTLE. his own kids dont even visit"
      supporter: "I made it far too small. You've done three years of the work his own children won't, and been insulted for it, so of course you're furious."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 4
    - seeker: "too late. even the bot doesnt listen. bye"
      supporter: "You told me what you didn't want and I said it anyway. I'm sorry, you deserved better tonight."
      strategy: Others
      extes: Others
      rating: 3

- id: family-13
  problem: caregiving
  situation: "I am the only one left to care for my mother, who was cruel to me growing up. Everyone thinks she is a sweet old lady."
  writer: rambling
  arc: stalls
  turns:
    - seeker: "I'm going to say up front I don't want tips, I have a case manager for tips. I'm 61 and I go to my mother's every day after work to do her supper and her legs, she has ulcers, and today the home health girl said to me you're so blessed, she's just the sweetest thing. And I smiled and said isn't she. That woman did not speak to me for the whole of fourth grade because I lost a coat."
      supporter: "No tips. You had to stand there and agree she's sweet while remembering a whole year of silence, and I'd guess that smile cost you something."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "It about cracked my face. And the thing is she IS sweet now, that's what gets me, somewhere around eighty five she just went soft like a pear. She pats my hand. She tells people we were always close. My brother moved to Oregon at eighteen and sends a fruit basket and I don't even blame him, I just wonder how he knew you could do that."
      supporter: "The mother you have a quarrel with has slipped away, and the one who's left remembers it all differently. Your brother got out, and you're there every evening with the only true version."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 5
    - seeker: "That's about the size of it. I tried bringing it up once, two Easters ago, I said Mama do you remember the coat, and she said oh you had the prettiest little red coat. And went on eating her ham. I had to go stand in the carport. I'm gentle with her, I want you to know that, I warm the saline up first and everything, I just don't feel one thing while I do it."
      supporter: "Perhaps forgiving her, for your own sake, would bring you some peace while there's still time."
      strategy: Providing Suggestions
      extes: Provide Different Perspectives
      rating: 1
    - seeker: "Well that's a tip, and it's the same one I get from my pastor, and I'll tell you what I'd like to tell him, which is that nobody has asked me for any forgiveness so I don't see why I should go delivering it to the house along with everything else. While there's still time. She's ninety and her mother lived to a hundred and one, there is nothing but time."
      supporter: "It was a tip, and I'm sorry. You give her careful hands every day, and you don't owe her any particular feeling to go with them."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 4
    - seeker: "All right. I did the arithmetic the other night, if she goes as long as Granny I'll be seventy two. I had thought I might see Ireland. And then I lay there feeling like a buzzard for counting, and then the alarm went off and I got up and went to work and went by the drugstore for her gauze same as always."
      supporter: "A lot of people caring for a parent do that same arithmetic in the dark, even ones who were treated well. You were counting what's left of your own life, and you have every right to care about that."
      strategy: Affirmation and Reassurance
      extes: Normalize Experiences
      rating: 4
    - seeker: "Maybe so. It doesn't come out any different for having the right. I think some fool part of me keeps going over there because one of these evenings she's going to look up from that recliner and say I was hard on you and you didn't deserve it. I know she's not. I've known for years and I still fix my hair before I go in."
      supporter: "You're still hoping to hear it, and every evening she doesn't say it hurts a little again. For what it's worth from me, no child deserves that over a coat."
      strategy: Reflection of feelings
      extes: Emotional Validation
      rating: 4
    - seeker: "No, well. It's nice of you but you're not who I need it from, no offense. I don't feel better and I don't feel worse, I didn't really expect to, I just wanted it written down someplace that she wasn't sweet. I've got to get her sheets out of the dryer before they wrinkle, she does still notice that, funny what stays."
      supporter: "None taken. It's written down, and I believe you."
      strategy: Others
      extes: Others
      rating: 4

- id: family-14
  problem: caregiving
  situation: "I work in Dubai to pay for my mother's dialysis in the Philippines. I arrange everything by phone and feel I have abandoned her."
  writer: plain
  arc: relapses
  turns:
    - seeker: "My mother is on dialysis in Iloilo and I am working here in Dubai. Today is her birthday and I only watched on video. She is so thin now."
      supporter: "It hurts to see her changing through a screen, and on her birthday most of all. How long since you were with her?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Two years and 3 months. If I go home there is no salary and if no salary there is no money for her medicines and transport. My cousin is the one who takes care of her."
      supporter: "So the only way you can keep her treatment going is to stay far away from her."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "Yes. And my job here is taking care of somebody else's mother. I comb her hair every morning and I think, who is combing Nanay's hair. I am a useless daughter."
      supporter: "You miss doing it with your own hands, and that's a real loss. But each morning you comb that hair is how Nanay gets to her next session. You are caring for two mothers."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "I never thought like that. She tells the nurses her daughter abroad is the one paying. My cousin says she is proud."
      supporter: "That's nice to hear. Family support is so important."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 3
    - seeker: "But our calls are only about lab results and receipts now. What can I do so I feel like her daughter again?"
      supporter: "You could do the receipts with your cousin and keep one call just for Nanay. Ask her to teach you one of her dishes, or keep her company during dialysis if she's up to it. She may miss being your mother too."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "She will like that, she always says my cooking is wrong haha. I will ask about her batchoy on Friday. I feel lighter now."
      supporter: "I'm glad. You know just what will get her talking, even from so far away."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 4
    - seeker: "Wait my cousin messaged. She says after the call Nanay cried and asked if I will only come home when she is in the box."
      supporter: "Oh, I'm so sorry. That goes straight to the thing you're most afraid of."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "She was smiling the whole call. So she is pretending for me. My contract is until next year November. What use is a recipe."
      supporter: "Is there any chance your employer would give you some leave before then?"
      strategy: Question
      extes: Collaborative Planning
      rating: 3
    - seeker: "I asked already two times. Madam said we will see. I cannot stop crying and I have to give the night medicines soon."
      supporter: "Of course you're crying. You both smiled through that call for each other, and you both want the same thing so badly. After the medicines, I hope you can message a friend who knows what it is to be this far from home."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 4

- id: family-15
  problem: family conflict
  situation: "My brother owes me four thousand dollars and just posted pictures from a holiday. My mom says I'm the one causing trouble."
  writer: terse
  arc: improves
  turns:
    - seeker: "brother owes me 4k. hes in cancun"
      supporter: "Oof, I can see why you'd be mad. What was the money for?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "his rent. was my truck fund"
      supporter: "You put off your truck to keep a roof over him, and now he's at the beach while you wait."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "yep. mom says drop it hes family"
      supporter: "She probably just wants everyone to get along."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 2
    - seeker: "im family too tho"
      supporter: "You are, and I skipped right past that. It's fair to be hurt when keeping the peace comes out of your pocket."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 5
    - seeker: "always does. bout to comment on his pic"
      supporter: "Tempting. What do you want most from him, the money or for him to admit it was a lousy thing to do?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "both. money first. what do i say"
      supporter: "I'd skip the comment, since it lets him make the fight about that. Text him privately once he's home, with a number and a date: 'I need the 4k paid back. Can you do 300 a month starting on the 1st?'"
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 5
    - seeker: "never gave him a date tbh. feels petty"
      supporter: "You came through when he needed it, and asking him to do the same is reasonable. He may grumble or stall, but you'll have been straight with him."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 4
    - seeker: "aight. comment deleted. thx"
      supporter: "Anytime. Hope you get that truck."
      strategy: Others
      extes: Others
      rating: 4

- id: family-16
  problem: family conflict
  situation: "My daughter cut contact eight months ago and I can't see my grandchildren. Today the birthday present I sent came back unopened."
  writer: rambling
  arc: worsens
  turns:
    - seeker: "The parcel came back today. It was for my grandson, he's six on Saturday, a dinosaur that walks, and she's written return to sender on it in her own handwriting that I taught her. Eight months now since my daughter decided she needs space, and I had those children two days a week from when they were born, I've still got the car seats in, I can't bring myself to take them out."
      supporter: "I'm so sorry. You went from two days a week to nothing, and seeing her handwriting on that parcel must have felt like the door shutting all over again."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "It did, I had to sit down on the stairs. And nobody can tell me what I've done, that's what's so wicked about it. There was an email, pages of it, all this language she's got from somewhere, but nothing you could call a reason. I never drank, I never hit her, I worked in a school kitchen for twenty two years so she could have piano. My friend says it's the husband."
      supporter: "You worked hard for her, and this is bewildering. If you can bear to go back to it, is there any part of the email that has stayed with you?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Oh it was about her weight mostly, things I'm meant to have said when she was fourteen, and the wedding dress. And that I told the little one she didn't need a second biscuit or she'd get a tummy like Mummy's, which was a joke. She says she asked me to stop eleven times, who counts? And not to send anything or come round until she gets in touch. But a birthday's different surely."
      supporter: "So she's told you the remarks about weight hurt her, and that hearing one said to her own little girl was the last straw. You meant a joke and a birthday present, and she may have seen two more times that she asked and it carried on."
      strategy: Restatement or Paraphrasing
      extes: Provide Different Perspectives
      rating: 3
    - seeker: "So you're on her side as well. I might have known. I only ever said those things because I was a big girl myself and I know what it is to be laughed at, my mother had me on crispbread at nine years old and weighed me every Sunday in front of my brothers and I never cut her off, I nursed her to the end. I hated every Sunday of my life but I never made a fuss."
      supporter: "Nine years old, and in front of your brothers. That was humiliating, and you never got to tell anyone to stop. I believe you wanted to spare your daughter that."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 4
    - seeker: "I did. Only I've just thought, I had scales in the kitchen. I used to get her on them before Brownies. I'd forgotten that until this minute, she used to take her hair bobbles out first to be lighter. Oh God. She'd have been eight. I feel sick, I was better off when I thought it was the husband, I wish I'd never started this."
      supporter: "That's a terribly painful thing to remember, and more so because you know just how she felt. You're grieving for her now as well as missing her."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "Then she's right and I'm never getting them back, am I. What do I do, do I go round there? I could be there in forty minutes, I could tell her about the bobbles, she'd have to open the door if I stood there long enough. I can't just sit here with this and that box on the table looking at me."
      supporter: "Please don't go tonight, because she asked you not to and she'd probably only see that. Write down what you remembered and keep it for now. I don't know whether she'll come back, but a counsellor could help you bear this and find the words if she does."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 3
    - seeker: "Wait, in other words, and no guarantee at the end of it. I shan't go, I'm not fit to drive anyway. But I came on here a woman who'd been badly treated and now I don't know what I am, and he'll still be six on Saturday without me. I've not felt this low since it started. I'm going to put that parcel in the shed and go to bed."
      supporter: "I'm sorry tonight has hurt so much. You looked at something very hard, and I hope you'll ring your friend in the morning so you aren't alone on Saturday."
      strategy: Others
      extes: Others
      rating: 3

- id: family-17
  problem: family conflict
  situation: "I'm marrying my girlfriend in May and my parents have told me they won't come."
  writer: plain
  arc: improves
  turns:
    - seeker: "My parents sent back the RSVP card for my wedding. They checked 'declines.' No call, no note. I'm marrying a woman and they're very Catholic."
      supporter: "I'm sorry. A check mark is such a cold way to hear that from your own parents."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "I really thought they'd come around. They've had her over for Christmas three years in a row. My mom makes her separate tamales because she doesn't eat pork."
      supporter: "They gave you real reasons to hope, so this feels like having it all taken back."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 5
    - seeker: "Exactly. And then my mom texted today asking if I want her old blender like nothing happened."
      supporter: "You don't have to keep toxic people in your life just because they're related to you. It may be time to cut contact."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 1
    - seeker: "No. I love my parents. All my friends say that too and it just means I can't talk to them about it."
      supporter: "I'm sorry, I jumped to something you never asked for. You can love them and be deeply hurt by them, and you don't need to pick one to talk to me."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 5
    - seeker: "Ok. Thanks. I end up defending them to everybody so I never get to just be sad."
      supporter: "There's room for that now. When you picture the day, where do you miss them most?"
      strategy: Question
      extes: Clarification
      rating: 5
    - seeker: "Getting ready. My mom did my hair for my first communion and my quince. I just assumed she would be standing behind me in the mirror."
      supporter: "She's been behind you in that mirror for every big day so far. Of course you want her there for this one."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 5
    - seeker: "Crying now but it's kind of a relief. Should I say something to her or just answer about the blender?"
      supporter: "I'd say something, when you feel steady, and leave the Church out of it. Maybe just what you told me: 'I got the card, and I'm so sad. I always pictured you doing my hair.'"
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "I've only ever argued with her, I've never said I'm sad. Do you think she'll change her mind?"
      supporter: "I don't know. Many parents do soften over time, though not always by the date you need them to."
      strategy: Information
      extes: Offer Hope
      rating: 4
    - seeker: "Yeah. My tia already said she's coming no matter what. I could ask her to be with me that morning either way."
      supporter: "That's a good thought. She wouldn't replace your mom, but you'd have someone there who has loved you your whole life."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 4
    - seeker: "I'm going to go tell my fiancee how bad I actually feel. I've been acting fine. Thank you for this."
      supporter: "I'm glad you're going to her. And congratulations to you both."
      strategy: Others
      extes: Others
      rating: 5

- id: family-18
  problem: family conflict
  situation: "My parents are divorcing and only talk to each other through me. I'm 20 and I dread my phone."
  writer: terse
  arc: relapses
  turns:
    - seeker: "um hi. is family stuff ok here"
      supporter: "Hi, yes, family stuff is very much okay. Start wherever you like."
      strategy: Others
      extes: Others
      rating: 4
    - seeker: "parents divorcing. they only talk thru me"
      supporter: "That's a tough spot to be put in. What kind of things do they have you pass on?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "money. lawyers. who cheated. 31 texts today"
      supporter: "Your family's coming apart and you've been made to deliver every piece of it. You must be sick of the sight of your phone."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "i jump when it buzzes. failed a quiz"
      supporter: "Putting it on silent in another room while you study might lower the stress."
      strategy: Providing Suggestions
      extes: Stress Management
      rating: 3
    - seeker: "they just call. how do i stop it"
      supporter: "You could send each of them the same line: 'I love you, and I'm not passing messages anymore. Please ask each other directly.' Expect to have to repeat it a few times."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "sent. omg dad said ur right, sorry kiddo"
      supporter: "That took nerve, and he heard you. You've been owed that sorry for a while."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 5
    - seeker: "feel like i can breathe lol 🥲"
      supporter: "What a relief, getting to be just his kid for a minute."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 4
    - seeker: "mom replied. 'so ive lost you too'"
      supporter: "Ouch. You told her you love her and got that back, and I imagine the guilt hit right away."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "shes all alone there. im horrible"
      supporter: "She's hurting, and what you asked was still fair. You can be her kid and keep her company without carrying anything to your dad."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 3
    - seeker: "already told her nvm. back to square one"
      supporter: "That was a very hard text to hold out against, and I don't think less of you for answering it. Most people need more than one try at this. Your dad's answer still stands."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 4

- id: family-19
  problem: family conflict
  situation: "My mother-in-law lets herself into our house whenever she likes and my husband won't say anything. We had a big row about it."
  writer: rambling
  arc: improves
  turns:
    - seeker: "So I came out of the shower this morning and my mother in law was on the landing. Folding my knickers. She has a key for emergencies and apparently the emergency was the hot press. This is three or four times a week now, she lives two fields away, I've started getting dressed in the bathroom like I'm at the swimming pool. I'm making it sound funny, everyone at work loves these stories, I'm thinking of doing a tour."
      supporter: "You do tell it well. How is it when you're home and there's nobody to tell it to?"
      strategy: Question
      extes: Clarification
      rating: 5
    - seeker: "Ah. Not great. I sit in the car outside Lidl some evenings because it's the only place I know nobody's going to walk in. It's built on their land you see, the house, so it's never felt like mine even though it's my wages going into the mortgage. And I said it to himself tonight and he said sure she's only being helpful, and I threw a tea towel, which is a very unsatisfying thing to throw."
      supporter: "You're paying for a home and going to a car park for privacy. And when you finally told him, it felt as if he'd stood up for her and left you on your own."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 5
    - seeker: "That's the bit that has me raging, more than her really. She's not a bad woman, she minded me when I had the flu, and she's been at a loose end since his father died, she'd forty years of cooking for men coming in off the farm and now there's nobody coming in. I know all that. That's why I've said nothing for two years and now I've a pain in my jaw."
      supporter: "Loneliness is very common after being widowed. Maybe she'd enjoy a club or some volunteering."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 2
    - seeker: "She's in every club in the parish, she runs most of them, they're terrified of her. And I'm not taking on finding her a hobby on top of everything. It's him I need to get through to. What do I say to him that won't turn into me attacking his poor widowed mammy? Because that's how it goes every time, I open my mouth and he gets the face on."
      supporter: "Right, that's not your job. I'd tell him about Lidl, with no jokes, since he may only have heard the funny version too. Then ask for one thing, like her ringing before she comes, and for him to be the one who asks her."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 5
    - seeker: "He doesn't know about Lidl. He thinks I'm very slow at shopping. God, you're right, I've been doing it as a comedy routine for two years and then wondering why he doesn't know I'm upset, and then tonight out of nowhere, tea towel. I'd feel mean though, she'll be hurt, she'll do the thing where she leaves a brack on the doorstep and doesn't knock."
      supporter: "She may be hurt for a while. Wanting to walk out of your own shower in peace is still a very ordinary wish, and you might find it easier to be fond of her when you know she's coming."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 4
    - seeker: "I would, you know. I'd happily have her for her dinner every Wednesday if I knew it was Wednesday. That might be the way to sell it actually. He's out in the shed pretending to fix something so I'll bring him out a cup of tea and try and say it with a straight face. I'm dreading it a bit but the jaw's after loosening. Thanks a million."
      supporter: "You're welcome. Wednesday dinner is a kind offer, and good luck in the shed."
      strategy: Others
      extes: Others
      rating: 4

- id: family-20
  problem: family conflict
  situation: "I worked the family farm for 25 years on low pay. Now my parents are splitting it equally with my two sisters, who want to sell."
  writer: plain
  arc: stalls
  turns:
    - seeker: "My folks told us Sunday the farm gets split three ways. I've worked it 25 years. My sisters left at 18 and they want to sell."
      supporter: "That's a lot to be told over one Sunday. What had you understood would happen?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Dad always said it'll be yours someday. That's why I took hired man wages. Nothing on paper."
      supporter: "You took low pay for 25 years on your dad's word, and now those years aren't being counted."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "That's right. He looked at his plate the whole time. Mom did the talking."
      supporter: "How does that make you feel?"
      strategy: Question
      extes: Clarification
      rating: 2
    - seeker: "How do you think. I'm not much for that kind of question."
      supporter: "Fair enough. Anybody who'd kept his end of a deal that long would have a right to be angry."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 4
    - seeker: "My sister called me greedy. I drive a 2006 pickup. Is there anybody that handles this sort of thing without it going to court?"
      supporter: "Yes, there are mediators and advisers who specialize in farm succession, and an agricultural extension office can often point you to one. A lawyer of your own could tell you where you stand without anyone being sued."
      strategy: Information
      extes: Share Information
      rating: 4
    - seeker: "Dad won't have a stranger knowing his business. So that's out."
      supporter: "You might try him alone, while you're working on something together. He could have more to say away from the table."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 3
    - seeker: "We fixed fence four hours yesterday. He talked about the fence."
      supporter: "Four hours beside him, waiting for him to bring it up. His saying nothing may hurt about as much as the land does."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "Could be. Doesn't matter. Cows need fed either way and I guess I'll keep feeding them till somebody sells them."
      supporter: "You're still doing right by the place after the week you've had, and I think it does matter. If you ever want that advice, you can go get it by yourself, without your dad signing on."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 3

- id: family-21
  problem: family conflict
  situation: "I walked out of my dad's birthday dinner after another argument about politics and we haven't spoken for two weeks."
  writer: plain
  arc: improves
  turns:
    - seeker: "I walked out of my dad's 70th two weeks ago because he started on politics again. I called him an embarrassment in front of everyone. We haven't talked since."
      supporter: "Two weeks is a long time to replay a dinner. Which is stronger right now, the anger or the regret?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Regret I think. I still think what he said was awful. But mostly I miss him. He watches videos all day since he retired and it's all he talks about."
      supporter: "You miss the dad you had before the videos, and it's sad to sit right next to him and not be able to reach him."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 5
    - seeker: "Yes. He used to call me about birds. He'd leave a whole voicemail about a woodpecker."
      supporter: "A lot of families are divided over politics these days."
      strategy: Affirmation and Reassurance
      extes: Normalize Experiences
      rating: 3
    - seeker: "I know. How do I apologize without it sounding like I agree with him?"
      supporter: "Keep it to your part: 'We disagree, but I'm sorry I called you that, especially on your birthday. I miss you.' Then you could ask him out to look at birds, so you both have something else to talk about."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "The ducks are coming through at the reservoir now, he'd probably go. He'll start up again at some point though."
      supporter: "He probably will, so have a line ready, like 'Not today, Dad, I came to see you.' If you feel yourself boiling, walk ahead for a minute before you answer."
      strategy: Providing Suggestions
      extes: Stress Management
      rating: 4
    - seeker: "Ok. Even one decent hour would be something. I'll call him after work. Thanks."
      supporter: "It would. I hope he picks up, and that the ducks cooperate."
      strategy: Others
      extes: Others
      rating: 4

- id: family-22
  problem: bereavement
  situation: "My dad died three weeks ago and I haven't cried. I think something is wrong with me."
  writer: terse
  arc: improves
  turns:
    - seeker: "dad died 3 weeks ago"
      supporter: "I'm so sorry. How have these three weeks been for you?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "fine. thats the problem. havent cried"
      supporter: "You expected to be knocked flat, and feeling fine has you worried about yourself."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 4
    - seeker: "is that messed up"
      supporter: "No. Numbness is very common in the first weeks, and some people never cry much at all. It doesn't measure how much you loved him."
      strategy: Information
      extes: Normalize Experiences
      rating: 5
    - seeker: "sister cries nonstop. i did the paperwork"
      supporter: "Everybody grieves in their own way and in their own time."
      strategy: Affirmation and Reassurance
      extes: Normalize Experiences
      rating: 3
    - seeker: "yea ppl keep saying"
      supporter: "I bet they do. What was he like, if you feel like telling me?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "quiet. mechanic. checked my tires every visit"
      supporter: "So he didn't say a lot, and he never let you drive off without making sure you were safe."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 5
    - seeker: "tire light came on tuesday. cant fix it"
      supporter: "What happens when you go to do it?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "sat at the air pump. drove home"
      supporter: "That was his job. I think you might have been missing him very much at that pump."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "oh. yeah. throat hurts now"
      supporter: "No rush, and nothing has to come of it. He showed love by taking care of things, and you did all that paperwork for him."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 5
    - seeker: "he didnt cry at grandpas either. built shelves"
      supporter: "Then you come by it honestly. Nothing you've told me sounds like a person who doesn't care."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 5
    - seeker: "hed be mad about the tire tho lol"
      supporter: "He'd have a point, it's worth doing before you drive much more. Maybe ask your sister to come along, and tell her why."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 4
    - seeker: "ya. tmrw. thanks"
      supporter: "You're welcome. Thanks for telling me about him."
      strategy: Others
      extes: Others
      rating: 4

- id: family-23
  problem: bereavement
  situation: "My wife died fourteen months ago. I enjoyed myself for the first time last week and have felt like a traitor since."
  writer: rambling
  arc: improves
  turns:
    - seeker: "My granddaughter put this on the tablet for me. I lost my wife fourteen months ago, pancreas, it was eleven weeks start to finish, and I have been getting along all right, I do my own washing. But last Thursday a fellow from the old depot dragged me to dominoes at the community hall and I had a good time, I was laughing and slamming them down like a young man, and I was home with my key in the door before I realised I had not thought of her for three hours."
      supporter: "I'm sorry about your wife, and that it was so quick. What came over you, there at the door?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Shame. Like I had left her at a bus stop. Fifty one years, we came over from Jamaica in the same month and never knew each other until a christening in Birmingham, and since she passed I have kept her in my mind all day long, I tell her what I am having for lunch. I went straight in and said sorry to the photograph. I have told the fellow I have a cold so I need not go this week."
      supporter: "Keeping her in mind has been your way of still looking after her. So three happy hours felt like leaving her on her own."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 5
    - seeker: "That is it. Because who else is going to do it? The children have their lives, and they loved her, but they only knew her as Mummy. I am the only one living who knows what she looked like at twenty three in a yellow coat. If I start dropping three hours here and three hours there I am afraid I will turn around one day and she will have worn away."
      supporter: "She would want you to be happy and move on with your life."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 2
    - seeker: "With respect you did not know her, she would want me to be a little bit miserable, she told me so in the hospital. And I do not care for move on, I am not a bus. What I would like to know, if you have read the books, is whether this is how the forgetting starts. Does it go like that, a few hours and then a few more, until you have to look at the picture to get the face?"
      supporter: "You're right, I didn't know her. People who study grief find that going back and forth between sorrow and ordinary life is the usual pattern, and the bond commonly lasts for life. Small details can blur with time, but an evening off doesn't cause that."
      strategy: Information
      extes: Share Information
      rating: 5
    - seeker: "Back and forth. Well that is something. Now I consider it, I used to go to dominoes every Thursday when she was living and I am sure I did not think of her once the whole evening, that was rather the point of it, for both of us. She would have her programmes on. Then I would come in and tell her who cheated and she would pretend to be interested."
      supporter: "So for years you forgot her on Thursdays, and she was always there when you got to the door. Last week she came straight back to you at that very same spot."
      strategy: Restatement or Paraphrasing
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "So she did. I had to take my glasses off for a minute there. I could have told the photograph who cheated instead of begging its pardon, she would have liked that better. It still troubles me about the yellow coat though, that when I am gone nobody will have that. I am no writer, I was thirty one years on the buses and I only ever wrote defect reports."
      supporter: "You could tell it to your granddaughter and let her record you on this tablet. Start with the christening and the coat. Then there'd be two of you who know."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "She is coming Sunday and she is always pointing that phone at something so it may as well be me. And I suppose my cold could clear up by Thursday, it was never a bad one. I will not say I feel right, the house is still too quiet and I expect it always will be, but I do not feel like a criminal. Thank you, you have been very civil."
      supporter: "Thank you for telling me about her. I wish you a speedy recovery and a good hand on Thursday."
      strategy: Others
      extes: Others
      rating: 5

- id: family-24
  problem: bereavement
  situation: "My daughter was stillborn at 37 weeks four months ago. Everyone has stopped mentioning her and I don't want to be cheered up."
  writer: plain
  arc: stalls
  turns:
    - seeker: "My daughter was stillborn four months ago. I don't want advice and I don't want to be told it gets better."
      supporter: "I won't do either. I'm so sorry your daughter died. Would you like to tell me her name?"
      strategy: Question
      extes: Clarification
      rating: 5
    - seeker: "Nora. Nobody says it. I went back to work Monday and my manager said it's good to have things back to normal."
      supporter: "Nora. It's a lonely thing to be welcomed back to normal when you're missing her every minute."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "They all signed a card for the baby shower. They know. They just look at my forehead when they talk to me."
      supporter: "People often stay quiet because they're afraid of saying the wrong thing."
      strategy: Information
      extes: Provide Different Perspectives
      rating: 2
    - seeker: "I know why they do it. I'm tired of having to be understanding about it."
      supporter: "Yes, and I just asked you to do it again, I'm sorry. You shouldn't have to look after everyone's discomfort on top of losing her."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 4
    - seeker: "She was 6 pounds 2. She had a lot of dark hair. I never get to tell anyone that part."
      supporter: "Six pounds two, with lots of dark hair. Those are the things a mother gets asked, and you've had the answers ready for four months."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 5
    - seeker: "We had her for five hours. Then I went home in the car with the seat in the back."
      supporter: "Five hours, when you were ready for her whole life. I can only think how unbearable that drive was."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "It's the same every day. I wake up, I remember, I go to work."
      supporter: "Are you and your partner able to talk about her?"
      strategy: Question
      extes: Clarification
      rating: 3
    - seeker: "Sometimes. We have a counselor. It's fine. It doesn't help because the only thing that would help is her."
      supporter: "Of course it's her you want. You don't have to be any further along than this."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 4
    - seeker: "Well I'm not. I feel exactly the same. I'm going to try to sleep."
      supporter: "Good night. Thank you for telling me about Nora."
      strategy: Others
      extes: Others
      rating: 4

- id: family-25
  problem: bereavement
  situation: "I had my dog put to sleep yesterday after fourteen years together, and I keep thinking I did it too soon."
  writer: terse
  arc: worsens
  turns:
    - seeker: "put my dog down yesterday. 14 yrs"
      supporter: "I'm so sorry. After fourteen years, home must feel all wrong today."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "filled her bowl this morning. forgot"
      supporter: "What was she put down for?"
      strategy: Question
      extes: Clarification
      rating: 3
    - seeker: "kidneys. she wagged at the vet tho"
      supporter: "Did you get a second opinion first? Kidney disease can sometimes be managed for quite a while."
      strategy: Question
      extes: Clarification
      rating: 1
    - seeker: "no. couldnt afford it. oh god"
      supporter: "Try not to dwell on it. What's done is done, and she had a long life for a dog."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 1
    - seeker: "so she couldve lived"
      supporter: "I had no grounds to suggest that, and I'm sorry. Your vet examined her and I didn't. Very sick dogs often still wag, so the wag doesn't mean you chose wrong."
      strategy: Information
      extes: Share Information
      rating: 3
    - seeker: "u said it tho. cant unthink it"
      supporter: "I did, and it was careless. You could ring the vet and ask them to go through what they saw, since they get that call often and can really answer it."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 3
    - seeker: "she trusted me. feel so much worse"
      supporter: "You came here missing her, and now you're hurting with doubt as well. She had fourteen years of you filling that bowl, and you loved her through all of them."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 3

- id: family-26
  problem: bereavement
  situation: "I sat with my mother in hospice for nine days and she died in the forty minutes I went home to shower."
  writer: rambling
  arc: relapses
  turns:
    - seeker: "I don't know why I'm doing this at 1 in the morning, it was back in February, I should be past the worst. My mom was in hospice nine days and I was there for all of it, I slept in that vinyl chair, I did the little sponge on her lips, and on the ninth day I went home to take a shower because I could smell myself and they called while I was drying my hair. Forty minutes. I haven't used the hair dryer since, I go to work with it wet."
      supporter: "I'm so sorry about your mom. You gave her nine days in that chair, and it's the forty minutes that come for you at one in the morning."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "Every night. I go through it like if I'd skipped the conditioner, if I'd not stopped for gas. And I keep thinking I should have known, I'm not stupid, I'd read the blue booklet they give you cover to cover. The nurse even said go ahead hon, I don't think it'll be today. Should I have been able to tell? Is there some sign I missed because I wanted a shower?"
      supporter: "Even very experienced hospice nurses can't tell the hour, and yours didn't. They also see many people die in the short gap when family has stepped out. Nobody knows for sure why, but it happens to the most devoted families."
      strategy: Information
      extes: Share Information
      rating: 5
    - seeker: "I didn't know it happened a lot. I thought it was just me, everybody else's story is we were all around the bed singing. She did that job twenty years and she couldn't tell, I guess I never put that together. And Mom was so private, she wouldn't even let you see her without her teeth, she used to run the faucet when she was in the bathroom."
      supporter: "You made a reasonable choice on the best advice in the building. What do you remember of the last time you were with her, before you left?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "I put her lotion on her hands, the cherry almond kind, and I fixed her blanket and I said I'm going to go get cleaned up Mama, I love you, you rest. And I kissed her on the part in her hair. Huh. I haven't thought about that at all, I always start the story from the phone ringing. That's not a bad thing to have said, is it. I actually feel my shoulders coming down."
      supporter: "It's a lovely thing to have said. The last she had from you was your hands, your voice and a kiss, and that belongs in the story just as much as the phone does."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "It does. Except now that I'm back in that room I'm remembering the second night, when she could still talk, she got hold of my sleeve and said don't leave me by myself in here. And I said I won't. Oh I'd pushed that down so far. She asked me for one thing. All that about her being private, that's just me making up something nice, she told me what she wanted in plain English."
      supporter: "Guilt is a normal stage of grieving, and in time you'll work through it toward acceptance."
      strategy: Information
      extes: Normalize Experiences
      rating: 2
    - seeker: "It's not a stage, it's a thing I did. I said I won't and then I did. I'm sorry, I know you're trying, but five minutes ago I thought I might sleep tonight and now I'm sitting on the kitchen floor and it's as bad as the day it happened. What if she woke up and looked at the chair. That's all I can see now, her looking at the chair."
      supporter: "I'm sorry, that answer was no use to you. She was scared and you promised, and the thought of her finding the chair empty is agony because you love her so much."
      strategy: Reflection of feelings
      extes: Emotional Validation
      rating: 4
    - seeker: "She hadn't opened her eyes in three days, I know that, I know it in my head. It doesn't make any difference at this hour. I never asked them if anybody was with her because I was too afraid of the answer, and my brother thinks I'm doing fine because I did the thank you cards. I don't think I'm ever going to get out from under this."
      supporter: "Most hospices offer grief support for about a year afterward, and someone there could help you decide whether to ask that question. That's for daylight, though. For tonight, maybe get off the floor and under a blanket, and think about letting your brother know you're not fine."
      strategy: Providing Suggestions
      extes: Promote Self-Care Practices
      rating: 4

- id: family-27
  problem: bereavement
  situation: "My older sister died in a car crash last year. Everyone asks how my parents are, and next week I will be older than she ever was."
  writer: plain
  arc: improves
  turns:
    - seeker: "Hi, is someone there?"
      supporter: "Hi, yes. Take your time, and tell me as much or as little as you want."
      strategy: Others
      extes: Others
      rating: 4
    - seeker: "I turn 27 next week. My sister died in a car accident last year when she was 26. I don't want to have the birthday."
      supporter: "I'm so sorry. You're about to be older than your big sister, and that must feel completely wrong."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "It does. She did everything first. School, moving out, all of it. I just copied her."
      supporter: "She always went ahead and showed you how, and from next week there's no path of hers to follow."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "Yeah. And I can't say it at home because my parents are wrecked."
      supporter: "Losing a child is devastating. How are they coping?"
      strategy: Question
      extes: Clarification
      rating: 2
    - seeker: "That's what everyone asks. At the funeral people told me to be strong for them. Nobody has ever asked about me."
      supporter: "And I did it too, I'm sorry. My brother died when I was in my twenties, and I remember a neighbour stepping past me to ask after my mother. I felt as though I'd only been a witness."
      strategy: Self-disclosure
      extes: Normalize Experiences
      rating: 5
    - seeker: "Yes, that's exactly it. Did you pass his age? What was it like?"
      supporter: "I did, and the week before was worse for me than the day. I'd been afraid he would start to feel like a younger brother, but he never has. I still think of him as the one who knows better."
      strategy: Self-disclosure
      extes: Offer Hope
      rating: 5
    - seeker: "That's what I was scared of and I didn't even know it. She was so bossy. I want her to stay bossy."
      supporter: "You had your whole life to learn that voice, and a birthday can't take away her place as the eldest. You lost someone enormous, and your grief counts in its own right."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 5
    - seeker: "Thank you. What should I do about the day? My mom wants to do a cake and I think she needs it."
      supporter: "You could give your mom an hour for cake and keep another part of the day for you and your sister. Is there someone who knew her that you wouldn't have to be strong around?"
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 4
    - seeker: "Her best friend. She's texted a few times and I never answered. We could go to the dumpling place they always went to."
      supporter: "That seems a good place to be that day. Slow replies are very forgivable after a year like yours, and she may be longing to talk about her too."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 4
    - seeker: "I'll text her. I still don't want to be 27 but I'm dreading it less. Thanks for talking."
      supporter: "I'm glad you came by. I hope the dumplings are good and the stories are bossy."
      strategy: Others
      extes: Others
      rating: 4

- id: family-28
  problem: bereavement
  situation: "My father, who left when I was nine, has died. I found out online after the funeral and I don't know what I feel."
  writer: terse
  arc: stalls
  turns:
    - seeker: "found out on facebook my father died"
      supporter: "What a way to learn it, I'm sorry. Had the two of you been in touch?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "no. left when i was 9. funerals done"
      supporter: "I'm sorry for your loss. Try to hold on to the happy memories you shared."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 1
    - seeker: "what memories"
      supporter: "That was a thoughtless thing to say. He was gone most of your life, and now he's died and been laid to rest without anyone telling you."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "obit says 2 kids. im the third"
      supporter: "Left out again, in print this time. That could hurt badly even if you'd stopped expecting anything from him."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "idk. dont even know if im sad"
      supporter: "You don't have to know. People who lose an absent parent often feel blank or angry, or mostly notice that the chance of an explanation has gone."
      strategy: Affirmation and Reassurance
      extes: Normalize Experiences
      rating: 4
    - seeker: "i guess"
      supporter: "Some people find it helps to write a letter with everything they never got to say."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 3
    - seeker: "he never wrote me one"
      supporter: "No, and you don't owe him one. Does anyone close to you know yet?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "no. whatever. just keep rereading it"
      supporter: "It makes sense that you keep going back to it. It says two, and you know there were three."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 4
