## Answers that could not be read


## Marking homework


## The rule that an answer breaks. $node is the node that was named, or asked about.


## Misconceptions: a short name, and what to understand


## Questions, and the two hints for each

hint-move = 移动

## Worksheets

