/// Splits a stock into lots of 1, 2, 4, ... and the rest. Some of them add up to any count in
/// stock: from the lots 1, 2, 4 and 3, any count up to 10.
pub fn lots(mut stock: u64) -> Vec<u64> {
    let mut lots = Vec::new();
    while stock > 0 {
        let lot = stock.min(1 << lots.len());
        lots.push(lot);
        stock -= lot;
    }
    lots
}
