mod invitations;
mod messages;
mod tables;
