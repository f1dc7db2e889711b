//! DynamoDB's own faults, and what each request costs there.

use std::collections::BTreeSet;
use std::time::Duration;

use almanac_function::DEFAULT_RATE_LIMIT;
use almanac_function::backup::Backup;
use futures::future::join_all;
use serde_json::{Value, json};

use crate::harness::dynamo::{self, store_at};
use crate::harness::faults::Interruptible;
use crate::harness::proxy::{Call, Fault, Proxy};
use crate::harness::{BOARD, Home, Player, TODAY, World, site};
use crate::regulars::{flood, veteran};

const TRANSACT: &str = "TransactWriteItems";

async fn proxied() -> (World, Proxy) {
    let mut world = World::new(Home::Dynamo).await;
    let proxy = Proxy::start(world.table.as_ref().unwrap()).await;
    world.store = Interruptible::new(store_at(&proxy.endpoint));
    world.restart().await;
    (world, proxy)
}

fn transactions(calls: &[Call]) -> Vec<&Value> {
    calls.iter().filter(|call| call.operation == TRANSACT).map(|call| &call.request).collect()
}

async fn assert_counted(world: &World, players: usize) {
    assert_eq!(world.visitor().read(BOARD).await["distribution"], json!({ "3": players }));
    assert_eq!(world.visitor().read("/games/word/streaks").await["distribution"], json!({ "1": players }));
}

#[tokio::test]
async fn a_cancelled_transaction_goes_again_on_another_shard() {
    let (world, proxy) = proxied().await;
    for reason in ["TransactionConflict", "ThrottlingError", "ProvisionedThroughputExceeded"] {
        proxy.inject(TRANSACT, Fault::Cancelled(reason), 1);
    }
    world.player(1).play("word", TODAY, 3).await;

    let calls = proxy.take_calls();
    let sent = transactions(&calls);
    assert_eq!(sent.len(), 4);
    let shard = |request: &Value| {
        request["TransactItems"].as_array().unwrap().last().unwrap()["Update"]["Key"].clone()
    };
    for pair in sent.windows(2) {
        assert_ne!(shard(pair[0]), shard(pair[1]));
        assert_ne!(pair[0]["ClientRequestToken"], pair[1]["ClientRequestToken"]);
    }
    assert_counted(&world, 1).await;
}

#[tokio::test]
async fn passing_throttling_is_waited_out() {
    let (world, proxy) = proxied().await;
    proxy.inject("BatchGetItem", Fault::Refused("ProvisionedThroughputExceededException"), 2);
    proxy.inject(TRANSACT, Fault::Refused("ThrottlingException"), 1);
    proxy.inject("Query", Fault::Refused("RequestLimitExceeded"), 1);
    world.player(1).play("word", TODAY, 3).await;
    assert_eq!(proxy.mend(), 0);
    assert_counted(&world, 1).await;
}

#[tokio::test]
async fn a_lasting_fault_is_a_503_and_the_next_try_counts_once() {
    let (world, proxy) = proxied().await;
    let faults = [
        (TRANSACT, Fault::Cancelled("TransactionConflict"), 201),
        (TRANSACT, Fault::Cancelled("ValidationError"), 201),
        (TRANSACT, Fault::Refused("ThrottlingException"), 201),
        (TRANSACT, Fault::LostReply, 200),
        ("Query", Fault::Refused("AccessDeniedException"), 200),
    ];
    for (number, (operation, fault, status)) in (1..).zip(faults) {
        proxy.inject(operation, fault, 100);
        world.player(number).submit("word", TODAY, 3).await.assert_error(503, "unavailable");
        proxy.mend();
        world.player(number).submit("word", TODAY, 3).await.json(status);
        assert_counted(&world, number).await;
    }
}

#[tokio::test]
async fn a_lost_reply_counts_once() {
    let (world, proxy) = proxied().await;
    proxy.inject(TRANSACT, Fault::LostReply, 1);
    world.player(1).play("word", TODAY, 3).await;
    let calls = proxy.take_calls();
    let [first, second] = transactions(&calls)[..] else { panic!("{calls:?}") };
    assert!(first == second && first["ClientRequestToken"].is_string());

    proxy.inject(TRANSACT, Fault::InProgress, 1);
    assert!(world.player(2).submit("word", TODAY, 3).await.status < 300);
    assert_eq!(proxy.mend(), 0, "no transaction was said to be in progress");
    assert_counted(&world, 2).await;
}

#[tokio::test]
async fn a_transaction_that_times_out_counts_once() {
    let (world, proxy) = proxied().await;
    proxy.inject(TRANSACT, Fault::Silence, 1);
    world.player(1).play("word", TODAY, 3).await;
    assert_eq!(proxy.mend(), 0, "no transaction was left unanswered");
    assert_counted(&world, 1).await;
}

#[tokio::test]
async fn unprocessed_keys_are_asked_for_again_while_any_are_read() {
    let (world, proxy) = proxied().await;
    for number in 0..12 {
        world.player(number).rename("Ana").await;
        world.player(number).play("word", TODAY, 3).await;
    }
    proxy.take_calls();
    proxy.inject("BatchGetItem", Fault::Unprocessed, 11);
    assert_eq!(world.visitor().read(BOARD).await["leaders"].as_array().unwrap().len(), 12);
    let reads =
        Vec::from_iter(proxy.take_calls().into_iter().filter(|call| call.operation == "BatchGetItem"));
    assert_eq!(reads.len(), 12);
    assert!(reads.iter().all(|read| read.request["RequestItems"][dynamo::TABLE]["ConsistentRead"] == true));
}

/// `docs/dynamodb.md` works out the cost of a million results from these figures.
#[tokio::test]
async fn a_result_is_one_transaction_at_the_documented_cost() {
    let (mut world, proxy) = proxied().await;
    (world.settings.rate_limit, world.settings.lag) = (DEFAULT_RATE_LIMIT, Duration::from_secs(3600));
    world.restart().await;
    for (game, name, write_units) in [("word", "", 11.0), ("word", "Ana", 17.0), ("quiz", "Bo", 19.0)] {
        let [earlier, player] = [0, 1].map(|number| world.player(write_units as usize * 2 + number));
        player.rename(name).await;
        earlier.play(game, "2026-03-09", 2).await;
        earlier.play(game, TODAY, 2).await;
        player.play(game, "2026-03-09", 2).await;
        proxy.take_calls();

        player.play(game, TODAY, 2).await;
        let calls = proxy.take_calls();
        let operations = Vec::from_iter(calls.iter().map(|call| call.operation.as_str()));
        assert_eq!(operations, ["UpdateItem", "BatchGetItem", TRANSACT]);
        assert_eq!((calls[1].units, calls[0].units + calls[2].units), (1.0, write_units), "{game} {name}");
    }
}

/// The same for a regular, whose result has one more place and is judged by the month before it.
#[tokio::test]
async fn a_regulars_result_is_one_transaction_at_the_documented_cost() {
    let (world, proxy) = proxied().await;
    // The first to reach a length also reports it as the longest streak.
    veteran(&world, 1, "Bo", 30).await.play("word", TODAY, 4).await;
    let player = veteran(&world, 2, "Ana", 29).await;
    proxy.take_calls();
    player.play("word", TODAY, 4).await;
    let calls = proxy.take_calls();
    let costs = Vec::from_iter(calls[..3].iter().map(|call| (call.operation.as_str(), call.units)));
    // These games have one move each. The docs allow one more unit for a month of longer ones.
    assert_eq!(costs, [("BatchGetItem", 1.0), ("Query", 2.0), (TRANSACT, 18.0)]);
}

#[tokio::test]
async fn withheld_names_cost_a_board_once() {
    let (world, proxy) = proxied().await;
    flood(&world, 60, "holly").await;
    world.visitor().read(BOARD).await;
    proxy.take_calls();
    world.visitor().read(BOARD).await;
    let calls = proxy.take_calls();
    assert_eq!(transactions(&calls).len(), 0);
    assert!(calls.iter().all(|call| call.request["Limit"].as_u64() <= Some(25)), "{calls:?}");
}

#[tokio::test]
async fn reading_a_board_costs_the_same_for_any_number_of_players() {
    let (world, proxy) = proxied().await;
    let mut costs = Vec::new();
    for numbers in [0..25, 25..75] {
        for player in numbers.map(|number| world.player(number)) {
            let body = json!({ "game": "word", "date": TODAY, "moves": ["holly"], "name": "Ana" });
            player.post("/scores", body).await.json(201);
        }
        proxy.take_calls();
        world.visitor().read(BOARD).await;
        world.visitor().read("/games/word/streaks").await;
        let calls = proxy.take_calls();
        let keys =
            calls.iter().filter_map(|call| call.request["RequestItems"][dynamo::TABLE]["Keys"].as_array());
        costs.push((calls.len(), keys.map(Vec::len).sum::<usize>()));

        // A tally's partition has only its shards. Any other can grow, and so must be read with a limit.
        for Call { operation, request, .. } in calls.iter().filter(|call| call.operation != "BatchGetItem") {
            let partition = request["ExpressionAttributeValues"][":partition"]["S"].as_str().unwrap();
            assert!(
                operation == "Query"
                    && (partition.starts_with("tally/") || matches!(request["Limit"].as_u64(), Some(1 | 25))),
                "{request}"
            );
        }
    }
    assert_eq!(costs[0], costs[1]);
}

#[tokio::test]
async fn counters_are_spread_and_each_stays_within_a_write_unit() {
    let (world, proxy) = proxied().await;
    let name = format!("streaks/{}/{TODAY}", "long-name-".repeat(6));
    for _ in 0..40 {
        let mut batch = world.records().batch();
        (10_000..10_100).for_each(|number| batch.add(name.clone(), number, 123_456_789));
        world.records().commit(batch).await.unwrap();
    }
    assert!(proxy.take_calls().iter().all(|call| call.units == 4.0), "two items, each charged twice");
    let items = world.table.as_ref().unwrap().items().await;
    let partitions = BTreeSet::from_iter(items.iter().map(|item| item["pk"]["S"].as_str()));
    assert!(items.len() > 20 && partitions.len() > 1, "{} items in {partitions:?}", items.len());
    assert_eq!(world.records().tally(&name).await.unwrap()[&10_099], 40 * 123_456_789);
}

/// `docs/aws.md` and `docs/dynamodb.md` give these figures.
#[tokio::test]
async fn refreshing_full_boards_takes_the_documented_read_units() {
    // The lists are filled where that is quick.
    let mut source = World::new(Home::Embedded).await;
    let mut numbers = 0..;
    for day in ["2026-03-08", "2026-03-09", TODAY, "2026-03-11"] {
        source.travel(day).await;
        for shard in 0..4 {
            let is_in_shard =
                |player: &Player| u8::from_str_radix(&player.id().to_string()[..2], 16).unwrap() % 4 == shard;
            let players =
                Vec::from_iter(numbers.by_ref().map(|n| source.player(n)).filter(is_in_shard).take(25));
            let body =
                json!({ "game": "word", "date": day, "moves": site::moves("word", day, 1), "name": "Ana" });
            for answer in join_all(players.iter().map(|player| player.post("/scores", body.clone()))).await {
                answer.json(201);
            }
        }
    }
    // Regulars on a day of their own, whose streaks have lapsed by today.
    source.travel("2026-03-01").await;
    let players = Vec::from_iter(numbers.take(140).map(|number| source.player(number)));
    for day in ["2026-02-28", "2026-03-01", "2026-03-02"] {
        let body = json!({ "game": "word", "date": day, "moves": site::moves("word", day, 2), "name": "Bo" });
        join_all(players.iter().map(|player| player.post("/scores", body.clone()))).await;
    }
    let (mut world, proxy) = proxied().await;
    let backup = Backup::read(&*source.back_up().await).unwrap();
    backup.restore(&world.table.as_ref().unwrap().store()).await.unwrap();

    // From 10:00 to 12:00 UTC, a streak that ends on any of four dates is active.
    let mut units = Vec::new();
    for (time, path) in [
        ("12", BOARD),
        ("12", "/games/word/days/2026-03-02"),
        ("12", "/games/word/streaks"),
        ("11", "/games/word/streaks"),
    ] {
        world.travel(&format!("{TODAY}T{time}:00:00Z")).await;
        world.visitor().read(path).await;
        // DynamoDB rounds up each query, even one that finds nothing, and each item of a batch.
        let least =
            |call: &Call| call.request["RequestItems"][dynamo::TABLE]["Keys"].as_array().map_or(1, Vec::len);
        units.push(proxy.take_calls().iter().map(|call| call.units.max(least(call) as f64)).sum::<f64>());
    }
    assert_eq!(units, [53.0, 70.0, 65.0, 77.0]);
}
