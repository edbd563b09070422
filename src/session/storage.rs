/// Texts by key, as a browser keeps them. Any call may fail, and another tab may write between two calls.
pub trait Storage: Send + Sync {
    fn get(&self, key: &str) -> Option<String>;

    /// False when the storage is full or blocked; the key then holds what it held.
    fn set(&self, key: &str, text: &str) -> bool;

    fn remove(&self, key: &str);
}
